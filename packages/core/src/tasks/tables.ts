import type { TaskState } from '@openagentemail/tool-schema'
import { isNotNull, sql } from 'drizzle-orm'
import { boolean, index, integer, pgTable, primaryKey, text, uuid } from 'drizzle-orm/pg-core'
import { int8, json } from '../database/columns.ts'
import { identities } from '../identities/tables.ts'

export interface StoredApproval {
  action: { type: string; name: string; arguments: unknown }
  expiresAt: string
  digest: string
}

/** The latest claim. Times are in milliseconds. */
export interface Lease {
  generation: number
  firstClaimedAt: number
  claimedAt: number
  until: number
  /** null once the lease has ended. */
  tokenHash: string | null
  /** Recognises a repeat of the release that ended it. */
  releaseHash?: string
}

/**
 * True of every task. Only a query that says it can use the indexes over everyone's tasks: left to choose, the
 * planner also reads those for one identity, and goes through the whole table for one that has few.
 */
export const ACROSS_IDENTITIES = sql.raw('ancestors >= 0')

/** Rights go by the identities' ids, so a re-created address inherits no task. */
export const tasks = pgTable(
  'tasks',
  {
    id: uuid().primaryKey(),
    /** That of its newest event. */
    position: int8().notNull(),
    createdPosition: int8().notNull(),
    fromId: int8()
      .notNull()
      .references(() => identities.id),
    toId: int8()
      .notNull()
      .references(() => identities.id),
    from: text().notNull(),
    to: text().notNull(),
    subject: text().notNull(),
    state: text().$type<TaskState>().notNull(),
    /** The Message-ID of its first mail, which the others answer. */
    threadId: text().notNull(),
    parentId: uuid(),
    /** The parent's participants, who alone are told of it. */
    parentReaders: json().$type<number[]>(),
    ancestors: integer().notNull(),
    approval: json().$type<StoredApproval>(),
    lease: json().$type<Lease>(),
    /** About how many characters its history takes as JSON. */
    historySize: integer().notNull(),
  },
  (table) => [
    index().on(table.position).where(ACROSS_IDENTITIES),
    index().on(table.state, table.position).where(ACROSS_IDENTITIES),
    index().on(table.fromId, table.position),
    index().on(table.toId, table.position),
    index().on(table.fromId, table.state, table.position),
    index().on(table.toId, table.state, table.position),
    index().on(table.parentId, table.createdPosition).where(isNotNull(table.parentId)),
  ],
)

export type TaskRow = typeof tasks.$inferSelect

/** Never changed, so a task's row and the events up to its position agree without a transaction. */
export const taskEvents = pgTable(
  'task_events',
  {
    taskId: uuid()
      .notNull()
      .references(() => tasks.id),
    /** That of its mail, so it follows commit order. */
    position: int8().notNull(),
    mailId: text().notNull(),
    /** As the API gives it: ISO 8601. */
    date: text().notNull(),
    byRecipient: boolean().notNull(),
    state: text().$type<TaskState>().notNull(),
    body: text().notNull(),
    /** JSON text, so that a result of null differs from none. */
    result: text(),
    approval: text({ enum: ['request', 'approved', 'rejected', 'expired'] }),
    lease: text({ enum: ['claim', 'renew', 'release', 'expired'] }),
    /** Set on a reminder, which only 0.x made: its idempotency key, or empty. */
    reminderKey: text(),
  },
  (table) => [primaryKey({ columns: [table.taskId, table.position] })],
)

export type EventRow = typeof taskEvents.$inferSelect
