import { randomBytes } from 'node:crypto'
import type { RecipientFate } from '@openagentemail/tool-schema'
import { isNotNull, sql } from 'drizzle-orm'
import { boolean, index, pgTable, text, uuid } from 'drizzle-orm/pg-core'
import { instant, int8, json, textList } from '../database/columns.ts'
import { identities } from '../identities/tables.ts'

export const SEND_ID_PREFIX = 'snd_'

export function newSendId(): string {
  return SEND_ID_PREFIX + randomBytes(12).toString('hex')
}

export interface Recipient extends RecipientFate {
  /** The owner's archive, which the sender is not shown. */
  archive?: true
}

/** The outbox and the send history. The hourly limit, cooldowns and idempotency keys are read from it too. */
export const sends = pgTable(
  'sends',
  {
    position: int8().primaryKey().generatedByDefaultAsIdentity(),
    id: text().notNull().unique(),
    identityId: int8()
      .notNull()
      .references(() => identities.id),
    contentId: uuid().notNull(),
    sentAt: instant().notNull(),
    from: text().notNull(),
    to: textList().notNull(),
    /** The stored mail is the one transmitted, which has no Bcc. */
    bcc: textList().notNull().default(sql`'{}'`),
    subject: text().notNull(),
    /** null for a send that failed in 0.x. */
    messageId: text().unique(),
    source: text({ enum: ['api', 'mcp'] }).notNull(),
    recipients: json().$type<Recipient[]>().notNull(),
    /** Set just before the relay can accept it. Found set after a crash, it means that the outcome is unknown. */
    handingOver: boolean().notNull().default(false),
    autoReply: boolean().notNull(),
    idempotencyKey: text(),
    requestHash: text(),
  },
  (table) => [
    index().on(table.identityId, table.position),
    index().on(table.identityId, table.sentAt),
    index().on(table.identityId, table.idempotencyKey).where(isNotNull(table.idempotencyKey)),
    index().on(table.contentId),
  ],
)

export type SendRow = typeof sends.$inferSelect
