import * as v from 'valibot'
import { address, cursor, described, line, pageSize, text, time } from '../fields.ts'
import { defineOperation } from '../operation.ts'

const MAX_RECIPIENTS = 50
const MAX_BODY_LENGTH = 1_000_000
const MAX_REFERENCES_LENGTH = 8000

const addresses = v.pipe(v.array(address), v.maxLength(MAX_RECIPIENTS, `must hold at most ${MAX_RECIPIENTS}`))

const messageId = v.pipe(
  v.string(),
  v.maxLength(998),
  v.regex(
    /^<[!-;=?A-~]+@[!-;=?A-~]+>$/,
    'must be one Message-ID in angle brackets, such as <id@example.com>',
  ),
)

export const idempotencyKey = v.pipe(
  v.string(),
  v.trim(),
  v.check((key) => /^[ -~]{1,128}$/.test(key), 'must be 1 to 128 printable ASCII characters'),
  v.description(
    'Up to 128 ASCII characters. A repeat within 24 h returns the first result and sends nothing.',
  ),
)

const outgoingAttachment = v.strictObject({
  filename: line(1, 255),
  contentBase64: v.pipe(
    v.string(),
    v.transform((encoded) => encoded.replace(/\s+/g, '')),
    v.check(
      (encoded) => encoded.length % 4 === 0 && /^[A-Za-z0-9+/]*={0,2}$/.test(encoded),
      'must be base64',
    ),
  ),
  contentType: v.optional(
    v.pipe(line(3, 255), v.regex(/^[\w.+-]+\/[\w.+-]+(;[ -~]*)?$/, 'must be a media type, such as text/csv')),
  ),
})

const recipientFate = v.object({
  address: v.string(),
  status: described(
    v.picklist(['queued', 'sent', 'failed', 'bounced', 'unknown']),
    'unknown: the relay went silent after taking the mail, so it may have been delivered.',
  ),
  response: v.optional(v.string()),
})
export type RecipientFate = v.InferOutput<typeof recipientFate>

const sent = v.object({
  id: v.string(),
  schemaVersion: v.number(),
  sentAt: time,
  from: v.string(),
  to: v.array(v.string()),
  subject: v.string(),
  messageId: v.nullable(v.string()),
  result: described(v.picklist(['queued', 'failed']), 'failed once every recipient has failed or bounced.'),
  error: v.optional(v.string()),
  source: v.picklist(['api', 'mcp']),
  recipients: v.array(recipientFate),
})
export type Sent = v.InferOutput<typeof sent>

const sendMessage = defineOperation({
  name: 'sendMessage',
  description:
    'Send mail from your address or one that you created. queued means that the server holds it and will ' +
    'deliver it: do not send it again. Pass an idempotencyKey, so that a retry is safe.',
  route: { method: 'POST', path: '/v1/send', headers: { idempotencyKey: 'Idempotency-Key' } },
  input: v.strictObject({
    from: address,
    to: v.union(
      [address, v.pipe(addresses, v.minLength(1))],
      `must be one bare email address, or a list of 1 to ${MAX_RECIPIENTS}`,
    ),
    cc: v.optional(addresses),
    bcc: v.optional(addresses),
    replyTo: v.optional(address),
    subject: line(0, 998),
    text: text(0, MAX_BODY_LENGTH),
    html: v.optional(text(0, MAX_BODY_LENGTH)),
    attachments: v.optional(v.pipe(v.array(outgoingAttachment), v.maxLength(100))),
    autoReply: v.optional(
      described(
        v.boolean(),
        'Marks an automatic reply, which has a cooldown and never answers automatic mail.',
      ),
    ),
    idempotencyKey: v.optional(idempotencyKey),
    inReplyTo: v.optional(described(messageId, 'The messageId of the mail that this answers.')),
    references: v.optional(
      v.pipe(
        v.array(messageId),
        v.minLength(1),
        v.maxLength(50),
        v.check(
          (ids) => ids.join(' ').length <= MAX_REFERENCES_LENGTH,
          `must be at most ${MAX_REFERENCES_LENGTH} characters when joined: keep the last entries that fit`,
        ),
        v.description('That mail’s references. Needs inReplyTo.'),
      ),
    ),
  }),
  output: v.object({ queued: v.literal(true), messageId: v.string(), id: v.string() }),
  example: { from: 'qa@agents.test', to: 'ops@agents.test', subject: 'Build', text: 'The build passed.' },
  access: {
    needs: 'messages:send',
    mailbox: { field: 'from', reach: 'children', unknown: 'forbidden: from is not a known identity' },
  },
  tier: 'contained',
  tool: {
    name: 'mail_send',
    title: 'Send mail',
    arguments: { to: described(address, 'One address. Further recipients go in cc or bcc.') },
  },
})

const listSent = defineOperation({
  name: 'listSent',
  description:
    'List sent mail, newest first, with what became of it for each recipient: queued, sent, failed, bounced ' +
    'or unknown.',
  route: { method: 'GET', path: '/v1/send/history' },
  input: v.strictObject({
    address: v.optional(described(address, 'The sender. By default, you.')),
    id: v.optional(described(text(1, 64), 'Only the send with this id, as mail_send returned it.')),
    limit: pageSize,
    cursor: v.optional(cursor),
  }),
  output: v.object({ items: v.array(sent), nextCursor: v.nullable(v.string()), queryNow: time }),
  example: { address: 'qa@agents.test' },
  access: { needs: 'messages:send', mailbox: { field: 'address', reach: 'children' } },
  tier: 'read',
  tool: { name: 'mail_list_sent', title: 'Sent mail and its fate' },
})

const getSent = defineOperation({
  name: 'getSent',
  description: 'One sent mail, with what became of it for each recipient.',
  route: { method: 'GET', path: '/v1/send/history/:id' },
  input: v.strictObject({ id: text(1, 64) }),
  output: sent,
  example: { id: 'snd_5f0c2b7e9a1d4c3b8e6f7a90' },
  access: { needs: 'messages:send' },
  tier: 'read',
})

export const sendingOperations = [sendMessage, listSent, getSent] as const
