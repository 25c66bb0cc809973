import * as v from 'valibot'
import { address, cursor, described, integer, text } from '../fields.ts'
import { defineOperation } from '../operation.ts'
import { idempotencyKey } from '../sending/operations.ts'
import { attempt, contentScope, delivery, revealedSecret, secret, subscription, webhook } from './shapes.ts'

export type {
  Webhook,
  WebhookAttempt,
  WebhookDelivery,
  WebhookSecret,
  WebhookSubscription,
} from './shapes.ts'

const id = described(text(1, 64), 'The webhook’s id, whk_…')
const url = described(text(0, 2048), 'Where to POST: https, with no query, fragment or credentials.')
const events = v.pipe(
  v.array(v.picklist(['mail.received', 'approval.requested'], 'must be mail.received or approval.requested')),
  v.minLength(1, 'must name at least one event'),
  v.check((names) => new Set(names).size === names.length, 'must name each event once'),
)
const scope = described(contentScope, 'preview adds text, codes and links, and needs an admin key.')
const description = text(0, 1000)
const ok = v.literal(true)

const byId = {
  input: v.strictObject({ id }),
  example: { id: 'whk_0b9f6c1e-52d7-4a38-9c41-7e2f8a6d3b05' },
}
const headers = { idempotencyKey: 'Idempotency-Key' }
const mayUse = { needs: 'webhooks' } as const
const mayChange = {
  ...mayUse,
  refuseOAuth: 'forbidden: oauth tokens may not mutate webhook subscriptions',
} as const

const listWebhooks = defineOperation({
  name: 'listWebhooks',
  description: 'List webhooks, oldest first, each with its state and last delivery.',
  route: { method: 'GET', path: '/v1/webhooks' },
  input: v.strictObject({
    address: v.optional(described(address, 'By default yours, or with an admin key all.')),
  }),
  output: v.object({ webhooks: v.array(webhook) }),
  example: { address: 'qa@agents.test' },
  access: { ...mayUse, mailbox: { field: 'address', reach: 'own' } },
  tier: 'read',
  limit: 'webhook-read',
  tool: { name: 'mail_webhook_list', title: 'List webhooks' },
})

const createWebhook = defineOperation({
  name: 'createWebhook',
  description:
    'Have a signed POST sent to a URL when an address gets mail or an approval request. A ping follows at ' +
    'once. Give the returned secret to the receiver, which checks signatures with it.',
  route: { method: 'POST', path: '/v1/webhooks', status: 201, headers },
  input: v.strictObject({
    url,
    address,
    events,
    contentScope: v.optional(scope, 'metadata'),
    description: v.optional(description, ''),
    idempotencyKey: v.optional(idempotencyKey),
  }),
  output: v.object({ ...subscription.entries, secret }),
  example: { url: 'https://hooks.example.com/mail', address: 'qa@agents.test', events: ['mail.received'] },
  access: { ...mayChange, mailbox: { field: 'address', reach: 'own' } },
  tier: 'critical',
  limit: 'webhook-write',
  tool: { name: 'mail_webhook_create', title: 'New webhook', omit: ['idempotencyKey'] },
})

const getWebhook = defineOperation({
  name: 'getWebhook',
  description: 'One webhook, with its state and last delivery.',
  route: { method: 'GET', path: '/v1/webhooks/:id' },
  ...byId,
  output: webhook,
  access: mayUse,
  tier: 'read',
  limit: 'webhook-read',
})

const updateWebhook = defineOperation({
  name: 'updateWebhook',
  description: 'Change a webhook. A new URL is pinged, and revives a webhook that its failures disabled.',
  route: { method: 'POST', path: '/v1/webhooks/:id' },
  input: v.strictObject({
    id,
    url: v.optional(url),
    events: v.optional(events),
    contentScope: v.optional(scope),
    description: v.optional(description),
  }),
  output: webhook,
  example: { ...byId.example, description: 'Wakes the QA bot' },
  access: mayChange,
  tier: 'critical',
  limit: 'webhook-write',
})

const deleteWebhook = defineOperation({
  name: 'deleteWebhook',
  description: 'Delete a webhook for good, with its delivery log and pending retries.',
  route: { method: 'DELETE', path: '/v1/webhooks/:id' },
  ...byId,
  output: v.object({ ok }),
  access: mayChange,
  tier: 'minimal',
  tool: { name: 'mail_webhook_delete', title: 'Delete a webhook', destructive: true },
})

const getWebhookSecret = defineOperation({
  name: 'getWebhookSecret',
  description: 'Show a webhook’s signing secret again.',
  route: { method: 'GET', path: '/v1/webhooks/:id/secret' },
  ...byId,
  output: revealedSecret,
  access: { ...mayUse, refuseOAuth: 'forbidden: oauth tokens may not reveal webhook secrets' },
  tier: 'critical',
  limit: 'webhook-read',
})

const rotateWebhookSecret = defineOperation({
  name: 'rotateWebhookSecret',
  description: 'Replace a webhook’s signing secret. Deliveries carry both signatures until overlapUntil.',
  route: { method: 'POST', path: '/v1/webhooks/:id/rotate', headers },
  input: v.strictObject({
    id,
    force: v.optional(described(v.boolean(), 'Rotate even during an overlap, which ends the oldest secret.')),
    idempotencyKey: v.optional(idempotencyKey),
  }),
  output: revealedSecret,
  example: byId.example,
  access: mayChange,
  tier: 'critical',
  limit: 'webhook-rotate',
})

const testWebhook = defineOperation({
  name: 'testWebhook',
  description: 'Send a webhook a ping now, and report how its receiver answered.',
  route: { method: 'POST', path: '/v1/webhooks/:id/test' },
  ...byId,
  output: v.pick(attempt, ['deliveryId', 'outcome', 'status', 'reason']),
  access: mayUse,
  tier: 'contained',
  limit: 'webhook-test',
  tool: { name: 'mail_webhook_test', title: 'Test a webhook' },
})

const disableWebhook = defineOperation({
  name: 'disableWebhook',
  description: 'Pause a webhook. It gets no events until the owner enables it again with an admin key.',
  route: { method: 'POST', path: '/v1/webhooks/:id/disable' },
  ...byId,
  output: v.object({ ok, state: v.literal('disabled'), disabledReason: v.literal('manual') }),
  access: mayChange,
  tier: 'minimal',
  tool: { name: 'mail_webhook_disable', title: 'Pause a webhook' },
})

const enableWebhook = defineOperation({
  name: 'enableWebhook',
  description: 'Start a disabled webhook again. It gets a ping, and the deliveries that were held.',
  route: { method: 'POST', path: '/v1/webhooks/:id/enable' },
  ...byId,
  output: v.object({ ok, state: v.literal('unverified') }),
  access: { needs: 'admin' },
  tier: 'contained',
})

const listWebhookDeliveries = defineOperation({
  name: 'listWebhookDeliveries',
  description: 'A webhook’s delivery log, newest first, with one row for each attempt.',
  route: { method: 'GET', path: '/v1/webhooks/:id/deliveries' },
  input: v.strictObject({ id, limit: v.optional(integer(1, 100), 20), cursor: v.optional(cursor) }),
  output: v.object({ deliveries: v.array(delivery), nextCursor: v.optional(v.string()) }),
  example: byId.example,
  access: { needs: 'admin' },
  tier: 'read',
  limit: 'webhook-read',
})

const redeliverWebhookEvent = defineOperation({
  name: 'redeliverWebhookEvent',
  description: 'Send a logged event again, under the same event id and with a full set of retries.',
  route: { method: 'POST', path: '/v1/webhooks/deliveries/:id/redeliver' },
  input: v.strictObject({ id: described(text(1, 64), 'The deliveryId, dlv_…') }),
  output: v.object({ ok, deliveryId: v.string(), eventId: v.string() }),
  example: { id: 'dlv_6a1d0e47-93bc-4f25-8d70-c5e2b19f4a83' },
  access: { needs: 'admin' },
  tier: 'contained',
})

export const webhookOperations = [
  listWebhooks,
  createWebhook,
  getWebhook,
  updateWebhook,
  deleteWebhook,
  getWebhookSecret,
  rotateWebhookSecret,
  testWebhook,
  disableWebhook,
  enableWebhook,
  listWebhookDeliveries,
  redeliverWebhookEvent,
] as const
