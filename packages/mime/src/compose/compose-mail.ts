import MailComposer, { type MailComposerAttachment } from 'nodemailer/lib/mail-composer'
import { oneLine } from '../text/clean.ts'
import type { Draft, DraftAttachment } from '../types.ts'
import { checkedAddress, checkedContentType, checkedHeaders, checkedId } from './fields.ts'

/** Writes a draft as a message with CRLF line ends. Throws `DraftError` for a field that cannot be written as given. */
export async function composeMail(draft: Draft): Promise<Buffer> {
  const inReplyTo = draft.inReplyTo ? checkedId(draft.inReplyTo, 'inReplyTo') : undefined
  const message = new MailComposer({
    from: checkedAddress(draft.from),
    to: draft.to.map(checkedAddress),
    cc: draft.cc?.map(checkedAddress),
    bcc: draft.bcc?.map(checkedAddress),
    replyTo: draft.replyTo?.map(checkedAddress),
    subject: oneLine(draft.subject),
    messageId: checkedId(draft.messageId, 'messageId'),
    date: draft.date,
    inReplyTo,
    references: threadOf(draft.references ?? [], inReplyTo),
    headers: checkedHeaders(draft.headers ?? {}),
    text: draft.text,
    html: draft.html,
    attachments: draft.attachments?.map(attachmentOf),
    newline: 'windows',
    disableFileAccess: true,
    disableUrlAccess: true,
  }).compile()
  message.keepBcc = draft.keepBcc ?? false
  return message.build()
}

function threadOf(references: readonly string[], inReplyTo: string | undefined): string[] {
  const ids = new Set(references.map((id) => checkedId(id, 'references')))
  if (inReplyTo) {
    ids.delete(inReplyTo)
    ids.add(inReplyTo)
  }
  return [...ids]
}

function attachmentOf({
  filename,
  content,
  contentType,
  contentId,
}: DraftAttachment): MailComposerAttachment {
  return {
    filename: oneLine(filename),
    content: Buffer.from(content.buffer, content.byteOffset, content.byteLength),
    contentType: contentType && checkedContentType(contentType),
    cid: contentId && checkedId(contentId, 'contentId').slice(1, -1),
    contentTransferEncoding: 'base64',
  }
}
