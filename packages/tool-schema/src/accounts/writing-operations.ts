import * as v from 'valibot'
import { described } from '../fields.ts'
import { defineOperation } from '../operation.ts'
import { account, folderOrInbox, oneOrMore, optional, strings, uid } from './shapes.ts'

const content = {
  to: optional(oneOrMore, 'Addresses, as a@example.com or Name <a@example.com>. Needed except in a reply.'),
  subject: optional(v.pipe(v.string(), v.minLength(1, 'must not be empty')), 'Needed except in a reply.'),
  text: optional(v.string(), 'Give text, html or both.'),
  html: v.optional(v.string()),
  cc: v.optional(oneOrMore),
  bcc: v.optional(oneOrMore),
  reply_to: optional(v.string(), 'The address that answers should go to.'),
  reply_to_uid: optional(uid, 'The message being answered. Fills in to, subject and the threading headers.'),
  reply_to_mailbox: folderOrInbox,
  reply_all: optional(v.boolean(), 'With reply_to_uid: copies the other recipients.'),
  in_reply_to: optional(v.string(), 'A Message-ID. Not needed with reply_to_uid.'),
  references: v.optional(strings),
  attachments: v.optional(
    v.array(
      v.object({ filename: v.string(), content_base64: v.string(), content_type: v.optional(v.string()) }),
    ),
  ),
  include_signature: v.optional(described(v.boolean(), 'Adds the account’s signature, if it has one.'), true),
  account,
}

const example = { to: 'team@example.com', subject: 'Hello', text: 'Hello.' }

const sendAccountMessage = defineOperation({
  name: 'sendAccountMessage',
  description:
    'Sends mail from the account at once, and keeps a copy in Sent. Check rejected for recipients who did not get it. ' +
    'A result means it was sent: never send again because of a warning.',
  route: { method: 'POST', path: '/v1/accounts/messages' },
  input: v.object({
    ...content,
    draft_uid: optional(uid, 'Sends this saved draft as it is. Give no other content with it.'),
  }),
  output: v.object({
    messageId: v.string(),
    accepted: strings,
    rejected: strings,
    response: v.string(),
    saved_to_sent: v.boolean(),
    warning: v.optional(v.string()),
  }),
  example,
  access: { needs: 'accounts', capability: 'send' },
  tier: 'contained',
  tool: { name: 'send_message', title: 'Send a message' },
})

const createAccountDraft = defineOperation({
  name: 'createAccountDraft',
  description: 'Saves a message or a reply in the Drafts folder. Nothing is sent.',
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
