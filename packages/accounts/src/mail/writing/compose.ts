import {
  carriedAlong,
  type Draft,
  type DraftAttachment,
  describeBodies,
  forwardOf,
  parseMail,
  type Quote,
  quoteOf,
  type Reply,
  readAttachments,
  replyTo,
  withQuote,
} from '@openagentemail/mime'
import { requireCapability } from '@openagentemail/policy'
import type { Input } from '../../context.ts'
import type { Scope } from '../mail.ts'
import { fetchAttachment, requireAttachmentFits } from '../reading/attachment.ts'
import { fetchWhole } from '../reading/message.ts'
import { invalid, mailboxesIn, newMessageId, senderOf } from './addresses.ts'
import { withSignature } from './signature.ts'

type Content = Input<'createAccountDraft'>

/** What an earlier message decides of a reply or a forward. */
interface Answer extends Partial<Reply> {
  quote?: Quote
  attachments?: DraftAttachment[]
}

function attachmentsOf(scope: Scope, { attachments = [] }: Content): DraftAttachment[] {
  return attachments.map(({ filename, content_base64, content_type }) => {
    const digits = content_base64.replace(/\s/g, '').replace(/={1,2}$/, '')
    // Node's decoder skips what it does not know, and would send the rest as the file.
    if (/[^\w+/-]/.test(digits) || digits.length % 4 === 1) {
      throw invalid(`attachments: content_base64 of ${JSON.stringify(filename)} is not base64.`)
    }
    const content = Buffer.from(digits, 'base64')
    requireAttachmentFits(scope, content.length)
    return { filename, content, contentType: content_type || undefined }
  })
}

async function referredTo(scope: Scope, { attachments_from = [] }: Content): Promise<DraftAttachment[]> {
  const files: DraftAttachment[] = []
  let size = 0
  for (const place of attachments_from) {
    requireCapability(scope.call.caller, 'read', 'read the attachment that it sends on')
    const file = await fetchAttachment(scope, place)
    size += file.size
    requireAttachmentFits(scope, size, 'The files in attachments_from have')
    files.push(carriedAlong(file))
  }
  return files
}

async function answerOf(scope: Scope, input: Content): Promise<Answer> {
  const { session, account, call } = scope
  const { reply_to_uid, forward_uid } = input
  if (reply_to_uid && forward_uid) throw invalid('Give reply_to_uid or forward_uid, not both.')
  const uid = reply_to_uid ?? forward_uid
  if (!uid) return {}
  requireCapability(call.caller, 'read', `read the message that it ${forward_uid ? 'forwards' : 'answers'}`)
  const { source } = await fetchWhole(
    session,
    forward_uid ? input.forward_mailbox : input.reply_to_mailbox,
    uid,
  )
  const mail = await parseMail(source)
  if (forward_uid) {
    for (const { size } of mail.attachments) requireAttachmentFits(scope, size)
    const attachments = (await readAttachments(source)).map(carriedAlong)
    return { ...forwardOf(mail), quote: quoteOf(mail, 'forward'), attachments }
  }
  const own = [senderOf(account).address, account.imap.user.toLowerCase()]
  return {
    ...replyTo(mail, { own, all: input.reply_all }),
    ...(input.include_quote && { quote: quoteOf(mail, 'reply') }),
  }
}

function bodiesOf(
  { account }: Scope,
  input: Content,
  quote: Quote | undefined,
): Pick<Draft, 'text' | 'html'> {
  const { text, html } = withSignature(input, input.include_signature ? account.mail.signature : undefined)
  if (!quote) return { text, html }
  // Or a plain-text reader would get the quote alone.
  const plain = text || (html ? describeBodies({ subject: '', from: '', html }).text : '')
  return withQuote({ text: plain, html }, quote)
}

/** With its Bcc header, as it is kept. */
export async function draftOf(scope: Scope, input: Content): Promise<Draft> {
  const { account } = scope
  if (!input.text && !input.html && !input.forward_uid) throw invalid('Give text, html or both.')
  const attachments = attachmentsOf(scope, input)
  const reply = await answerOf(scope, input)
  const subject = input.subject ?? reply.subject
  if (!subject) throw invalid('subject: is required, except in a reply by reply_to_uid or a forward.')
  if (input.to === undefined && !reply.to?.length)
    throw invalid('to: is required, except in a reply to mail that has a sender.')
  const idsIn = (text = ''): string[] => text.match(/<[^<>]*>|[^\s,<>]+/g) ?? []
  return {
    from: senderOf(account),
    to: mailboxesIn('to', input.to) ?? reply.to ?? [],
    cc: [...(mailboxesIn('cc', input.cc) ?? []), ...(reply.cc ?? [])],
    bcc: mailboxesIn('bcc', input.bcc),
    replyTo: mailboxesIn('reply_to', input.reply_to),
    subject,
    ...bodiesOf(scope, input, reply.quote),
    attachments: [...(reply.attachments ?? []), ...attachments, ...(await referredTo(scope, input))],
    messageId: newMessageId(account),
    date: scope.now(),
    inReplyTo: idsIn(input.in_reply_to)[0] ?? reply.inReplyTo,
    references: input.references?.flatMap((ids) => idsIn(ids)) ?? reply.references,
    keepBcc: true,
  }
}
