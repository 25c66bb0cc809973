import * as v from 'valibot'
import { described, time } from '../fields.ts'
import { attachmentPage } from '../messages/attachment-page.ts'

// Inputs here carry no bound that claude-mail-mcp 0.2.1 did not have, and ignore undeclared fields as it did.

export function optional<Schema extends v.GenericSchema>(
  schema: Schema,
  description: string,
): v.OptionalSchema<Schema, undefined> {
  return v.optional(described(schema, description))
}

export const accountId: v.GenericSchema<string> = v.pipe(
  v.string(),
  v.regex(/^[a-z0-9][a-z0-9_-]{0,31}$/, 'must be 1 to 32 lower-case letters, digits, _ or -'),
)

export const account = optional(v.string(), 'An id from list_accounts. Left out: the default account.')
export const folder = described(v.string(), 'A folder’s path from list_folders, such as INBOX.')
export const folderOrInbox = v.optional(folder, 'INBOX')

const POSITIVE = 'must be a whole number above 0'
export const uid: v.GenericSchema<number> = v.pipe(
  v.number(POSITIVE),
  v.integer(POSITIVE),
  v.gtValue(0, POSITIVE),
  v.description('The message’s uid in its folder.'),
)

export const strings = v.array(v.string())
export const oneOrMore = v.union(
  [v.string(), v.pipe(strings, v.minLength(1, 'must not be an empty list'))],
  'must be a string, or a list of one or more strings',
)
export const nullableText = v.nullable(v.string())

export const accountView = v.object({
  id: v.string(),
  label: v.string(),
  default: described(v.boolean(), 'As configured. If no account has it, the first is the default.'),
  smtp_from: v.string(),
  imap_host: v.string(),
  caldav_enabled: v.boolean(),
  from_name: nullableText,
  signature: nullableText,
  removable: described(v.boolean(), 'Added through this server, and not written in accounts.json.'),
})
export type AccountView = v.InferOutput<typeof accountView>

export const summary = v.object({
  uid: v.number(),
  seq: v.number(),
  mailbox: v.string(),
  flags: strings,
  date: v.nullable(time),
  subject: nullableText,
  from: nullableText,
  to: nullableText,
  cc: nullableText,
  size: v.nullable(v.number()),
  preview: described(nullableText, 'Up to 200 characters of the visible text.'),
  messageId: nullableText,
  inReplyTo: nullableText,
})
export type AccountSummary = v.InferOutput<typeof summary>

export const attachmentInfo = v.object({
  index: v.number(),
  filename: nullableText,
  contentType: v.string(),
  size: described(v.number(), 'Decoded bytes.'),
  contentId: nullableText,
})

export const wholeMessage = v.object({
  ...summary.entries,
  bcc: nullableText,
  replyTo: nullableText,
  references: strings,
  bodyText: described(nullableText, 'What a person would see.'),
  replyText: optional(nullableText, 'bodyText without quoted history or signature.'),
  bodyHtml: nullableText,
  source: optional(attachmentPage, 'With raw: a page of the source, in place of the bodies.'),
  attachments: v.array(attachmentInfo),
  otp: described(v.object({ codes: strings, links: strings }), 'Verification codes and links, best first.'),
})
export type AccountMessage = v.InferOutput<typeof wholeMessage>

export const heldStatus = v.picklist(['held', 'sending', 'sent', 'rejected', 'withdrawn'])

export const sendResult = v.object({
  messageId: v.string(),
  accepted: strings,
  rejected: strings,
  response: v.string(),
  saved_to_sent: v.boolean(),
  warning: v.optional(v.string()),
  sent: optional(v.boolean(), 'Only for mail that needs approval. false: it has not gone.'),
  status: v.optional(heldStatus),
  held_id: v.optional(v.string()),
  notice: v.optional(v.string()),
})
