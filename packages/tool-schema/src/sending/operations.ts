import * as v from 'valibot'
import { draft, sendResult } from '../drafts/shapes.ts'
import { address, cursor, described, integer, line, pageSize, text, time } from '../fields.ts'
import { defineOperation } from '../operation.ts'
import { addresses, body, MAX_RECIPIENTS, sendAt, sendId, subject } from './fields.ts'

export { MAX_RECIPIENTS }

const MAX_REFERENCES_LENGTH = 8000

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

const storedMail = {
  id: text(1, 64),
  address: v.optional(described(address, 'Its mailbox, if not from.')),
}

const original = v.strictObject({
  ...storedMail,
  action: v.picklist(['reply', 'reply-all', 'forward'], 'must be reply, reply-all or forward'),
  quote: v.optional(described(v.boolean(), 'false leaves its text out.')),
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
  bcc: v.optional(v.array(v.string())),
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
    'deliver it: do not send it again. Pass an idempotencyKey, so that a retry is safe. To reply or forward, give ' +
    'original; otherwise to and subject are required. With queued false it has NOT been sent: read notice.',
  route: { method: 'POST', path: '/v1/send', headers: { idempotencyKey: 'Idempotency-Key' } },
  input: v.strictObject({
    from: address,
    to: v.optional(
      v.union(
        [address, v.pipe(addresses, v.minLength(1))],
        `must be one bare email address, or a list of 1 to ${MAX_RECIPIENTS}`,
      ),
    ),
    cc: v.optional(addresses),
    bcc: v.optional(addresses),
    replyTo: v.optional(address),
    subject: v.optional(subject),
    text: body,
    html: v.optional(body),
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
    original: v.optional(
      described(
        original,
        'The message to answer or forward, by its id. The server writes the recipients of a reply, the subject, threading and quote. A forward needs to, and carries the attachments.',
      ),
    ),
    attachFrom: v.optional(
      described(
        v.pipe(v.array(v.strictObject({ ...storedMail, index: integer(0, 9999) })), v.maxLength(100)),
        'Attach files from stored mail, by message id and attachment index.',
      ),
    ),
    draft: v.optional(described(v.boolean(), 'Save it without sending.')),
    sendAt: v.optional(sendAt),
  }),
  output: sendResult,
  example: { from: 'qa@agents.test', to: 'ops@agents.test', subject: 'Build', text: 'The build passed.' },
  access: {
    needs: 'messages:send',
    mailbox: { field: 'from', reach: 'children', unknown: 'forbidden: from is not a known identity' },
  },
  tier: 'contained',
  tool: {
    name: 'mail_send',
    title: 'Send mail',
    arguments: { to: v.optional(described(address, 'One address. Further recipients go in cc or bcc.')) },
  },
})

const listSent = defineOperation({
  name: 'listSent',
  description:
    'List sent mail, newest first, with what became of it for each recipient: queued, sent, failed, bounced ' +
    'or unknown. Mail that has not been sent (draft, scheduled, held, rejected) comes in unsent.',
  route: { method: 'GET', path: '/v1/send/history' },
  input: v.strictObject({
    address: v.optional(described(address, 'The sender. By default, you.')),
    id: v.optional(described(sendId, 'Only the send with this id, as mail_send returned it.')),
    waitSec: v.optional(
      described(integer(1, 600), 'With id: wait while it is held or scheduled. Use 50, and repeat.'),
    ),
    unsent: v.optional(described(v.boolean(), 'List the unsent mail instead.')),
    limit: pageSize,
    cursor: v.optional(cursor),
  }),
  output: v.object({
    items: v.array(sent),
    unsent: v.optional(
      v.array(
        v.object({
          ...draft.entries,
          text: v.optional(described(v.string(), 'With id. Without any quote.')),
        }),
      ),
    ),
    nextCursor: v.nullable(v.string()),
    queryNow: time,
  }),
  example: { address: 'qa@agents.test' },
  access: { needs: 'messages:send', mailbox: { field: 'address', reach: 'children' } },
  tier: 'read',
  tool: { name: 'mail_list_sent', title: 'Sent mail and its fate' },
})

const getSent = defineOperation({
  name: 'getSent',
  description: 'One sent mail, with what became of it for each recipient.',
  route: { method: 'GET', path: '/v1/send/history/:id' },
  input: v.strictObject({ id: sendId }),
  output: sent,
  example: { id: 'snd_5f0c2b7e9a1d4c3b8e6f7a90' },
  access: { needs: 'messages:send' },
  tier: 'read',
})

export const sendingOperations = [sendMessage, listSent, getSent] as const
