import { randomUUID } from 'node:crypto'
import {
  type Draft,
  type DraftAttachment,
  type Mailbox,
  parseMail,
  parseMailboxes,
  type Reply,
  replyTo,
} from '@openagentemail/mime'
import { requireCapability } from '@openagentemail/policy'
import { ApiError, canonicalDomain, domainOf } from '@openagentemail/tool-schema'
import type { Account } from '../../config/account.ts'
import type { Input } from '../../context.ts'
import type { Scope } from '../mail.ts'
import { fetchWhole, requireAttachmentFits } from '../reading/message.ts'
import { withSignature } from './signature.ts'

type Content = Input<'createAccountDraft'>

export function senderOf({ mail }: Account): Mailbox {
  const [written] = parseMailboxes(mail.defaultFrom)
  return { address: written?.address || mail.defaultFrom, name: mail.defaultFromName || written?.name }
}

export function newMessageId(account: Account): string {
  return `<${randomUUID()}@${canonicalDomain(domainOf(senderOf(account).address))}>`
}

function invalid(message: string): ApiError {
  return new ApiError('invalid_request', message)
}

function mailboxesIn(field: string, given: string | string[] | undefined): Mailbox[] | undefined {
  const mailboxes = [given ?? []].flat().flatMap((list) => parseMailboxes(list))
  const nameOnly = mailboxes.find(({ address }) => !address)
  if (nameOnly) {
    throw invalid(
      `${field}: ${JSON.stringify(nameOnly.name)} has no address. Write a@example.com, or "Doe, Jane" <a@example.com>.`,
    )
  }
  return mailboxes.length > 0 ? mailboxes : undefined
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

async function replyOf({ session, account, call }: Scope, input: Content): Promise<Partial<Reply>> {
  if (!input.reply_to_uid) return {}
  requireCapability(call.caller, 'read', 'read the message that it answers')
  const { source } = await fetchWhole(session, input.reply_to_mailbox, input.reply_to_uid)
  const own = [senderOf(account).address, account.imap.user.toLowerCase()]
  return replyTo(await parseMail(source), { own, all: input.reply_all })
}

/** With its Bcc header, as it is kept. */
export async function draftOf(scope: Scope, input: Content): Promise<Draft> {
  const { account } = scope
  if (!input.text && !input.html) throw invalid('Give text, html or both.')
  const attachments = attachmentsOf(scope, input)
  const reply = await replyOf(scope, input)
  const subject = input.subject ?? reply.subject
  if (!subject) throw invalid('subject: is required, except in a reply by reply_to_uid.')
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
    ...withSignature(input, input.include_signature ? account.mail.signature : undefined),
    attachments,
    messageId: newMessageId(account),
    date: scope.now(),
    inReplyTo: idsIn(input.in_reply_to)[0] ?? reply.inReplyTo,
    references: input.references?.flatMap((ids) => idsIn(ids)) ?? reply.references,
    keepBcc: true,
  }
}
