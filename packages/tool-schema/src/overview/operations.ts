import * as v from 'valibot'
import { address, cursor, described, integer, pageSize, text, time } from '../fields.ts'
import { message, messageSummary } from '../messages/shapes.ts'
import { defineOperation } from '../operation.ts'

export const MAX_UNREAD_COUNTED = 1000

export const listedMail = v.object({
  ...messageSummary.entries,
  address: described(v.string(), 'The inbox that holds it.'),
  receivedAt: time,
})
export type ListedMail = v.InferOutput<typeof listedMail>

const listAllMail = defineOperation({
  name: 'listAllMail',
  description:
    'List mail across inboxes, newest first: every identity’s for an admin key, else your own and your children’s.',
  route: { method: 'GET', path: '/v1/overview/messages' },
  input: v.strictObject({
    address: v.optional(described(address, 'Only this inbox.')),
    unread: v.optional(described(v.boolean(), 'true: only unread mail. false: only read mail.')),
    limit: pageSize,
    cursor: v.optional(cursor),
  }),
  output: v.object({ messages: v.array(listedMail), nextCursor: v.optional(v.string()) }),
  example: { address: 'qa@agents.test' },
  access: { needs: 'read:messages', mailbox: { field: 'address', reach: 'delegated' } },
  tier: 'read',
})

const inbox = v.object({
  address: v.string(),
  name: v.optional(v.string()),
  createdAt: time,
  expiresAt: v.optional(time),
  unread: described(v.number(), `Counted up to ${MAX_UNREAD_COUNTED}.`),
  lastMailAt: v.optional(time),
})
export type Inbox = v.InferOutput<typeof inbox>

const listInboxes = defineOperation({
  name: 'listInboxes',
  description:
    'List identities with their unread counts, newest first: all for an admin key, else you and your children.',
  route: { method: 'GET', path: '/v1/overview/inboxes' },
  input: v.strictObject({
    search: v.optional(described(text(0, 320), 'Part of the address or name.')),
    limit: pageSize,
    cursor: v.optional(cursor),
  }),
  output: v.object({ inboxes: v.array(inbox), nextCursor: v.optional(v.string()) }),
  example: { search: 'qa' },
  access: { needs: 'read:messages' },
  tier: 'read',
})

function isTimeZone(timeZone: string): boolean {
  try {
    return Boolean(new Intl.DateTimeFormat('en', { timeZone }))
  } catch {
    return false
  }
}

const getOverview = defineOperation({
  name: 'getOverview',
  description: 'Totals, and how much of the stored mail was received and sent on each recent day.',
  route: { method: 'GET', path: '/v1/overview' },
  input: v.strictObject({
    days: v.optional(integer(1, 90), 30),
    timeZone: v.optional(
      v.pipe(text(1, 64), v.check(isTimeZone, 'must be a time zone, such as Europe/Oslo')),
      'UTC',
    ),
  }),
  output: v.object({
    identities: v.number(),
    messages: v.number(),
    days: described(
      v.array(v.object({ date: v.string(), received: v.number(), sent: v.number() })),
      'Oldest first, ending today.',
    ),
  }),
  example: { days: 7 },
  access: { needs: 'admin' },
  tier: 'read',
})

const readSent = defineOperation({
  name: 'readSent',
  description: 'The content of a sent mail. It needs the read:messages scope as well.',
  route: { method: 'GET', path: '/v1/send/history/:id/content' },
  input: v.strictObject({ address: described(address, 'The sender.'), id: text(1, 64) }),
  output: v.pick(message, ['text', 'html', 'attachments']),
  example: { address: 'qa@agents.test', id: 'snd_5f0c2b7e9a1d4c3b8e6f7a90' },
  access: { needs: 'messages:send', mailbox: { field: 'address', reach: 'children' } },
  tier: 'read',
})

export const overviewOperations = [listAllMail, listInboxes, getOverview, readSent] as const
