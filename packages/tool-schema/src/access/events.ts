import * as v from 'valibot'
import { address, described } from '../fields.ts'
import { defineOperation } from '../operation.ts'
import { listedMail } from '../overview/operations.ts'

const streamEvent = v.variant('type', [
  v.object({ type: v.literal('ready'), id: v.string(), data: v.object({}) }),
  v.object({ type: v.literal('mail'), id: v.string(), data: listedMail }),
])
export type StreamEvent = v.InferOutput<typeof streamEvent>

/** Answered with server-sent events, and so in no list of the operations that answer with JSON. */
export const eventStream = defineOperation({
  name: 'eventStream',
  description: 'Follow new mail as it arrives.',
  route: { method: 'GET', path: '/v1/events', headers: { lastEventId: 'Last-Event-ID' } },
  input: v.strictObject({
    address: v.optional(described(address, 'One inbox. By default your own and your children’s.')),
    lastEventId: v.optional(
      v.pipe(v.string(), v.regex(/^\d{1,15}$/, 'must be the id of an event, or 0 for the start')),
    ),
  }),
  output: streamEvent,
  example: { address: 'qa@agents.test' },
  access: { needs: 'read:messages', mailbox: { field: 'address', reach: 'delegated' } },
  tier: 'read',
})
