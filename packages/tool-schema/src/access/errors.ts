export const accessErrors = {
  forbidden_origin: 403,
  too_many_streams: 429,
} as const
