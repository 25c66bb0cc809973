const DOWNLOAD = 'Download the file to open it with another program'

const ADVICE = {
  damaged: 'Ask the sender to send it again.',
  encrypted: 'Ask the sender for a copy without a password.',
  unsupported: `${DOWNLOAD}, or ask the sender for PDF, DOCX, XLSX, CSV, text, PNG or JPEG.`,
  too_large: `${DOWNLOAD}, or ask the sender for a smaller one.`,
  timeout: `${DOWNLOAD}, or ask the sender for a smaller one.`,
  invalid_page: 'Start at offset 0, then pass the nextOffset of each page.',
  unavailable: 'Try again shortly.',
} as const

export type AttachmentErrorReason = keyof typeof ADVICE

/** Its message never holds words from the file, so it can be shown to a model as it is. */
export class AttachmentError extends Error {
  override readonly name = 'AttachmentError'
  readonly reason: AttachmentErrorReason
  /** The message without its advice. */
  readonly problem: string

  constructor(reason: AttachmentErrorReason, problem: string, options?: ErrorOptions) {
    super(`${problem} ${ADVICE[reason]}`, options)
    this.reason = reason
    this.problem = problem
  }
}
