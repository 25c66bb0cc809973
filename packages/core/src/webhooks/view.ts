import type {
  Webhook,
  WebhookAttempt,
  WebhookDelivery,
  WebhookSecret,
  WebhookSubscription,
} from '@openagentemail/tool-schema'
import type { Context } from '../context.ts'
import { overlapEnd, secretOf } from './signature.ts'
import type { DeliveryRow, WebhookRow } from './tables.ts'

export function toSecret(context: Context, row: WebhookRow): WebhookSecret {
  const secret = secretOf(context, row)
  return {
    id: row.id,
    secret,
    secretPrefix: `${secret.slice(0, 8)}…`,
    epoch: row.epoch,
    overlapUntil: overlapEnd(context, row),
  }
}

export function toSubscription(context: Context, row: WebhookRow): WebhookSubscription {
  return {
    id: row.id,
    url: row.url,
    address: row.address,
    events: row.events,
    contentScope: row.contentScope,
    description: row.description,
    state: row.state,
    secretPrefix: toSecret(context, row).secretPrefix,
    signatureScheme: 'v1',
    timestampToleranceSec: context.settings.WEBHOOK_TIMESTAMP_TOLERANCE_SEC,
    createdAt: row.createdAt.toISOString(),
  }
}

export function toWebhook(context: Context, row: WebhookRow): Webhook {
  return {
    ...toSubscription(context, row),
    disabledReason: row.disabledReason,
    updatedAt: row.updatedAt.toISOString(),
    rotatedAt: row.rotatedAt?.toISOString() ?? null,
    consecutiveFailures: row.consecutiveFailures,
    privateTargetGranted: row.privateTargetGranted,
    lastDelivery: row.lastDelivery,
  }
}

export function toAttempt(row: DeliveryRow): WebhookAttempt {
  const { id, attempt, outcome, status, durationMs, reason } = row
  const ts = (row.attemptedAt ?? row.createdAt).toISOString()
  return { deliveryId: id, ts, attempt, outcome, status, durationMs, reason }
}

export function toDelivery(row: DeliveryRow): WebhookDelivery {
  return {
    ...toAttempt(row),
    webhookId: row.webhookId,
    eventId: row.event.id,
    type: row.event.type,
    nextAttemptAt: row.nextAttemptAt?.toISOString() ?? null,
  }
}
