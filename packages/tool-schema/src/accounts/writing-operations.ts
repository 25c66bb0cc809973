import * as v from 'valibot'
import { described, integer } from '../fields.ts'
import { defineOperation } from '../operation.ts'
import { account, folderOrInbox, oneOrMore, optional, sendResult, strings, uid } from './shapes.ts'

const content = {
  to: optional(oneOrMore, 'Addresses, as a@example.com or Name <a@example.com>. Needed except in a reply.'),
  subject: optional(
    v.pipe(v.string(), v.minLength(1, 'must not be empty')),
    'Needed except in a reply or forward.',
  ),
  text: optional(v.string(), 'Give text, html or both.'),
  html: v.optional(v.string()),
  cc: v.optional(oneOrMore),
  bcc: v.optional(oneOrMore),
  reply_to: optional(v.string(), 'The address that answers should go to.'),
  reply_to_uid: optional(uid, 'The message being answered. Fills in to, subject and the threading headers.'),
  reply_to_mailbox: folderOrInbox,
  reply_all: optional(v.boolean(), 'With reply_to_uid: copies the other recipients.'),
  include_quote: optional(v.boolean(), 'With reply_to_uid: quotes the message below your text.'),
  forward_uid: optional(
    uid,
    'The message being forwarded. Fills in the subject, its text and its attachments.',
  ),
  forward_mailbox: folderOrInbox,
  in_reply_to: optional(v.string(), 'A Message-ID. Not needed with reply_to_uid.'),
  references: v.optional(strings),
  attachments: v.optional(
    v.array(
      v.object({ filename: v.string(), content_base64: v.string(), content_type: v.optional(v.string()) }),
    ),
  ),
  attachments_from: optional(
    v.pipe(
      v.array(v.object({ mailbox: folderOrInbox, uid, index: integer(0, 100_000) })),
      v.maxLength(20, 'must hold at most 20'),
    ),
    'Attachments of messages in this account, to send on without fetching them.',
  ),
  include_signature: v.optional(described(v.boolean(), 'Adds the account’s signature, if it has one.'), true),
  account,
}

const example = { to: 'team@example.com', subject: 'Hello', text: 'Hello.' }

const sendAccountMessage = defineOperation({
  name: 'sendAccountMessage',
  description:
    'Sends mail from the account at once, and keeps a copy in Sent. Check rejected for recipients who did not get it. ' +
    'A result means it was sent, unless sent is false: then it needs the owner’s approval. Never send again because of that or a warning.',
  route: { method: 'POST', path: '/v1/accounts/messages' },
  input: v.object({
    ...content,
    draft_uid: optional(uid, 'Sends this saved draft as it is. Give no other content with it.'),
    held_id: optional(v.string(), 'Sends nothing: gives the outcome of a mail that was held for approval.'),
    wait_sec: optional(integer(0, 600), 'With held_id: how long to wait for the owner’s decision.'),
  }),
  output: sendResult,
  example,
  access: { needs: 'accounts', capability: 'send' },
  tier: 'contained',
  tool: { name: 'send_message', title: 'Send a message' },
})

const createAccountDraft = defineOperation({
  name: 'createAccountDraft',
  description: 'Saves a message, reply or forward in the Drafts folder. Nothing is sent.',
  route: { method: 'POST', path: '/v1/accounts/drafts' },
  input: v.object(content),
  output: v.object({
    success: v.boolean(),
    folder: v.string(),
    bytes: v.number(),
    to: strings,
    subject: v.string(),
    uid: optional(v.number(), 'For draft_uid, where the server tells it.'),
  }),
  example,
  access: { needs: 'accounts', capability: 'draft' },
  tier: 'minimal',
  tool: { name: 'create_draft', title: 'Save a draft' },
})

export const writingOperations = [sendAccountMessage, createAccountDraft] as const
