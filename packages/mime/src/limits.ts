export const LIMITS = {
  mimeDepth: 100,
  mimeParts: 2000,
  headerBytes: 1024 * 1024,
  // Old editors never close their <font> tags, so real mail can be far deeper than it looks.
  htmlDepth: 5000,
} as const

export type Limit = keyof typeof LIMITS

const MESSAGES: Record<Limit, string> = {
  mimeDepth: `The mail's MIME parts are nested deeper than the limit of ${LIMITS.mimeDepth} levels.`,
  mimeParts: `The mail has more than the limit of ${LIMITS.mimeParts} MIME parts.`,
  headerBytes: `The mail's headers are larger than the limit of ${LIMITS.headerBytes} bytes.`,
  htmlDepth: `The mail's HTML is nested deeper than the limit of ${LIMITS.htmlDepth} elements.`,
}

export class MailLimitError extends Error {
  override readonly name = 'MailLimitError'
  readonly limit: Limit

  constructor(limit: Limit, options?: ErrorOptions) {
    super(MESSAGES[limit], options)
    this.limit = limit
  }
}
