import * as v from 'valibot'
import { cursor, described, integer, text, time } from '../fields.ts'
import { defineOperation } from '../operation.ts'

const auditEvent = v.object({
  ts: time,
  event: described(v.string(), 'The operation’s name.'),
  outcome: v.picklist(['ok', 'denied', 'rate_limited', 'error']),
  actor: v.optional(described(v.string(), 'admin, or the calling identity.')),
  address: v.optional(described(v.string(), 'The mailbox acted on.')),
  error: v.optional(v.string()),
  clientId: v.optional(v.string()),
  grantId: v.optional(v.string()),
  tool: v.optional(v.string()),
  tier: v.optional(v.string()),
  durationMs: v.optional(v.number()),
  ip: v.optional(v.string()),
})
export type AuditEvent = v.InferOutput<typeof auditEvent>

const listAuditEvents = defineOperation({
  name: 'listAuditEvents',
  description: 'Changes and refusals, newest first. The log holds no secrets and no mail content.',
  route: { method: 'GET', path: '/v1/audit/events' },
  input: v.strictObject({
    limit: v.optional(described(integer(1, 1_000_000_000), 'At most 1000 are returned.'), 100),
    event: v.optional(text(1, 100)),
    cursor: v.optional(cursor),
  }),
  output: v.object({ events: v.array(auditEvent), nextCursor: v.optional(v.string()) }),
  example: { event: 'sendMessage' },
  access: { needs: 'admin' },
  tier: 'read',
})

export const auditOperations = [listAuditEvents] as const
