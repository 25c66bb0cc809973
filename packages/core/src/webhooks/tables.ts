import type { Webhook, WebhookAttempt, WebhookDelivery } from '@openagentemail/tool-schema'
import { boolean, index, integer, pgTable, text } from 'drizzle-orm/pg-core'
import { instant, int8, json, textList } from '../database/columns.ts'
import { identities } from '../identities/tables.ts'

/** A secret derives from the root, the id and the epoch, and is stored only where that root is not ours. */
export const webhooks = pgTable(
  'webhooks',
  {
    id: text().primaryKey(),
    identityId: int8()
      .notNull()
      .references(() => identities.id),
    address: text().notNull(),
    url: text().notNull(),
    events: textList().notNull(),
    contentScope: text().$type<Webhook['contentScope']>().notNull(),
    description: text().notNull(),
    state: text().$type<Webhook['state']>().notNull(),
    disabledReason: text().$type<NonNullable<Webhook['disabledReason']>>(),
    privateTargetGranted: boolean().notNull(),
    consecutiveFailures: integer().notNull().default(0),
    /** After a failure, the receiver is left alone until then. */
    restsUntil: instant(),
    lastDelivery: json().$type<WebhookAttempt>(),
    epoch: integer().notNull().default(0),
    overlapUntil: instant(),
    /** By epoch: those that 0.x derived from another root, which may be a password and is not kept. */
    importedSecrets: json().$type<Record<number, string>>(),
    /** `admin`, or the identity's address. */
    createdBy: text().notNull(),
    createdAt: instant().notNull(),
    updatedAt: instant().notNull(),
    rotatedAt: instant(),
    createKey: text(),
    createHash: text(),
    rotateKey: text(),
  },
  (table) => [index().on(table.identityId)],
)

export type WebhookRow = typeof webhooks.$inferSelect

export interface WebhookEvent {
  id: string
  type: WebhookDelivery['type']
  createdAt: string
  data: Record<string, unknown>
  /** Kept apart from `data`, so that it stops going out once a webhook's scope is narrowed. */
  preview?: Record<string, unknown>
}

/** One row for each attempt, written before it is made. */
export const webhookDeliveries = pgTable(
  'webhook_deliveries',
  {
    position: int8().primaryKey().generatedByDefaultAsIdentity(),
    id: text().notNull().unique(),
    webhookId: text()
      .notNull()
      .references(() => webhooks.id, { onDelete: 'cascade' }),
    event: json().$type<WebhookEvent>().notNull(),
    attempt: integer().notNull(),
    outcome: text().$type<WebhookAttempt['outcome']>().notNull(),
    createdAt: instant().notNull(),
    attemptedAt: instant(),
    nextAttemptAt: instant(),
    status: integer(),
    durationMs: integer(),
    reason: text(),
  },
  (table) => [index().on(table.webhookId, table.position), index().on(table.webhookId, table.attemptedAt)],
)

export type DeliveryRow = typeof webhookDeliveries.$inferSelect
