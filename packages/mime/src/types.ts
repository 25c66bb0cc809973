export interface Mailbox {
  /** Lower-cased. */
  address: string
  name?: string
}

export interface AttachmentInfo {
  /** Position among the message's attachments, from 0. */
  index: number
  filename: string | null
  contentType: string
  /** Decoded bytes. */
  size: number
  /** Without angle brackets. */
  contentId: string | null
  inline: boolean
}

export interface Otp {
  /** Best first: `codes[0]` is what a person would type. */
  codes: string[]
  /** Best first: `links[0]` is what a person would click. */
  links: string[]
}

export type AutoSubmitted = 'no' | 'auto-generated' | 'auto-replied' | 'other'

export interface Header {
  /** Lower-cased. */
  name: string
  /** Unfolded, with encoded words left as sent. */
  value: string
}

/** One recipient's part of a delivery status notification (RFC 3464). */
export interface DeliveryStatus {
  recipient: string
  action: string
  status: string | null
  diagnostic: string | null
}

export interface DeliveryReport {
  /** Message-ID of the mail that the report is about. */
  originalMessageId: string | null
  recipients: DeliveryStatus[]
}

/** Plain data. Every string is well-formed Unicode without NUL, so any database can hold it. */
export interface ParsedMail {
  from: Mailbox[]
  to: Mailbox[]
  cc: Mailbox[]
  bcc: Mailbox[]
  replyTo: Mailbox[]
  /** On one line, without invisible control characters. */
  subject: string
  /** The Date header as ISO 8601, or null when it is missing or makes no sense. */
  date: string | null
  /** With angle brackets; null when missing or invalid. */
  messageId: string | null
  inReplyTo: string | null
  /** In order, without repeats, at most the last 50. */
  references: string[]
  autoSubmitted: AutoSubmitted | null
  /** Sent by a program (away notice, bounce, list), so it must get no automatic reply. */
  automatic: boolean
  /** What a person would see. */
  text: string
  /** The text/plain body as sent, which `text` may have replaced. */
  plainPart: string | null
  html: string | null
  /** Every distinct http(s) URL that a person could follow, in order. */
  links: string[]
  otp: Otp
  attachments: AttachmentInfo[]
  deliveryReport: DeliveryReport | null
  /** Top-level headers, in order. */
  headers: Header[]
}

export interface DraftAttachment {
  filename: string
  content: Uint8Array
  contentType?: string
  contentId?: string
}

export interface Draft {
  from: Mailbox
  to: Mailbox[]
  cc?: Mailbox[]
  bcc?: Mailbox[]
  replyTo?: Mailbox[]
  subject: string
  text?: string
  html?: string
  attachments?: DraftAttachment[]
  messageId: string
  date: Date
  inReplyTo?: string
  references?: string[]
  /** Further headers, such as Auto-Submitted. */
  headers?: Record<string, string>
  /** Write the Bcc header: for a draft or a Sent copy, never for transmission. */
  keepBcc?: boolean
}
