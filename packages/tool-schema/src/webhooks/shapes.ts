import * as v from 'valibot'
import { described, time } from '../fields.ts'

export const contentScope = v.picklist(['metadata', 'preview'], 'must be metadata or preview')

export const attempt = v.object({
  deliveryId: v.string(),
  ts: time,
  attempt: v.number(),
  outcome: described(
    v.picklist(['success', 'retryable', 'permanent', 'refused', 'deferred', 'pending']),
    'refused: the address is not allowed. deferred: held until the webhook is enabled again.',
  ),
  status: described(v.nullable(v.number()), 'The HTTP status, if the receiver answered.'),
  durationMs: v.nullable(v.number()),
  reason: v.nullable(v.string()),
})
export type WebhookAttempt = v.InferOutput<typeof attempt>

export const delivery = v.object({
  ...attempt.entries,
  webhookId: v.string(),
  eventId: v.string(),
  type: v.picklist(['mail.received', 'approval.requested', 'webhook.ping']),
  nextAttemptAt: v.nullable(time),
})
export type WebhookDelivery = v.InferOutput<typeof delivery>

export const subscription = v.object({
  id: v.string(),
  url: v.string(),
  address: v.string(),
  events: v.array(v.string()),
  contentScope,
  description: v.string(),
  state: described(
    v.picklist(['unverified', 'enabled', 'disabled']),
    'unverified: it gets events, but has yet to accept one.',
  ),
  secretPrefix: v.string(),
  signatureScheme: v.literal('v1'),
  timestampToleranceSec: v.number(),
  createdAt: time,
})
export type WebhookSubscription = v.InferOutput<typeof subscription>

export const webhook = v.object({
  ...subscription.entries,
  disabledReason: v.nullable(v.picklist(['manual', 'threshold', 'refused'])),
  updatedAt: time,
  rotatedAt: v.nullable(time),
  consecutiveFailures: v.number(),
  privateTargetGranted: v.boolean(),
  lastDelivery: v.nullable(attempt),
})
export type Webhook = v.InferOutput<typeof webhook>

export const secret = described(
  v.nullable(v.string()),
  'Checks the X-OAE-Signature header. null when an idempotency key is replayed.',
)

export const revealedSecret = v.object({
  id: v.string(),
  secret,
  secretPrefix: v.string(),
  epoch: v.number(),
  overlapUntil: described(v.nullable(time), 'Until then, deliveries are signed with the last secret too.'),
})
export type WebhookSecret = v.InferOutput<typeof revealedSecret>
