export const MIB = 1024 * 1024

export const LIMITS = {
  fileBytes: 50 * MIB,
  textBytes: 16 * MIB,
  /** 5 MB as base64, the most that Claude takes. One image that a model refuses fails its whole request. */
  imageBytes: 3_750_000,
  imagePixelsPerSide: 8000,
  xmlDepth: 256,
  processes: 2,
  waitingFiles: 32,
} as const
