import type { Attachment } from '../parse/parts.ts'
import type { DraftAttachment, ParsedMail } from '../types.ts'

const FORWARD_PREFIXES = /^(?:(?:fwd?|wg|tr|rv|enc|转发|轉寄) ?[:：]\s*)+/i

/** The subject and threading of a forward. It refers to the original, and answers nothing. */
export function forwardOf({
  subject,
  messageId,
  references,
}: Pick<ParsedMail, 'subject' | 'messageId' | 'references'>): {
  subject: string
  references: string[]
} {
  return {
    subject: `Fwd: ${subject.replace(FORWARD_PREFIXES, '')}`.trim(),
    references: messageId ? [...references, messageId] : references,
  }
}

/** A received file, to send on. Its charset goes along, as its bytes do not change. */
export function carriedAlong({
  index,
  filename,
  contentType,
  charset,
  content,
}: Attachment): DraftAttachment {
  return {
    filename: filename ?? `attachment-${index}${contentType === 'message/rfc822' ? '.eml' : ''}`,
    contentType: charset && /^[\w.-]+$/.test(charset) ? `${contentType}; charset=${charset}` : contentType,
    content,
  }
}
