import { randomUUID } from 'node:crypto'
import MailComposer, { type MailComposerAttachment } from 'nodemailer/lib/mail-composer'
import { oneLine } from '../text/clean.ts'
import type { Draft, DraftAttachment } from '../types.ts'
import { checkedAddress, checkedContentType, checkedHeaders, checkedId, headerText } from './fields.ts'
import { writeMime } from './write-mime.ts'

const MAX_LINE_LENGTH = 998

/** Writes a draft as a message with CRLF line ends. Throws `DraftError` for a field that cannot be written as given. */
export async function composeMail(draft: Draft): Promise<Buffer> {
  const inReplyTo = draft.inReplyTo ? checkedId(draft.inReplyTo, 'inReplyTo') : undefined
  const message = new MailComposer({
    from: checkedAddress(draft.from),
    to: draft.to.map(checkedAddress),
    cc: draft.cc?.map(checkedAddress),
    bcc: draft.bcc?.map(checkedAddress),
    replyTo: draft.replyTo?.map(checkedAddress),
    subject: headerText(draft.subject),
    messageId: checkedId(draft.messageId, 'messageId'),
    date: draft.date,
    inReplyTo,
    references: threadOf(draft.references ?? [], inReplyTo),
    headers: checkedHeaders(draft.headers ?? {}),
    text: withCrlf(draft.text),
    html: withCrlf(draft.html),
    attachments: draft.attachments?.map(attachmentOf),
    // From Node's pool, where the composer would ask OpenSSL.
    baseBoundary: randomUUID().slice(-12),
    disableFileAccess: true,
    disableUrlAccess: true,
  }).compile()
  message.keepBcc = draft.keepBcc ?? false
  return writeMime(message)
}

function threadOf(references: readonly string[], inReplyTo: string | undefined): string[] {
  const ids = new Set(references.map((id) => checkedId(id, 'references')))
  if (inReplyTo) {
    ids.delete(inReplyTo)
    ids.add(inReplyTo)
  }
  return [...ids]
}

function withCrlf(body: string | undefined): string | undefined {
  return body?.replace(/\r\n?|\n/g, '\r\n')
}

function attachmentOf({
  filename,
  content,
  contentType,
  contentId,
}: DraftAttachment): MailComposerAttachment {
  const bytes = Buffer.from(content.buffer, content.byteOffset, content.byteLength)
  const isMail = contentType ? /^message\//i.test(contentType) : /\.eml$/i.test(filename)
  return {
    filename: oneLine(filename),
    content: bytes,
    contentType: contentType && checkedContentType(contentType),
    cid: contentId && checkedId(contentId, 'contentId').slice(1, -1),
    contentDisposition: contentId ? 'inline' : 'attachment',
    // Mail programs open an attached mail only when it is not encoded (RFC 2046 §5.2.1).
    ...(!(isMail && survivesSmtp(bytes)) && { contentTransferEncoding: 'base64' }),
  }
}

function survivesSmtp(bytes: Buffer): boolean {
  const lines = bytes.toString('latin1').split('\r\n')
  return (
    lines.at(-1) === '' && lines.every((line) => line.length <= MAX_LINE_LENGTH && !/[\0\r\n]/.test(line))
  )
}
