import { index, integer, pgTable, text, uuid } from 'drizzle-orm/pg-core'
import { instant, int8, json } from '../database/columns.ts'

export const jobs = pgTable(
  'jobs',
  {
    id: int8().primaryKey().generatedByDefaultAsIdentity(),
    kind: text().notNull(),
    /** Jobs in one lane share a receiver, and are limited together. */
    lane: text().notNull(),
    /** A second job with the same key is dropped. */
    key: text().unique(),
    payload: json(),
    /** When it is due. While it runs, when its lease ends and another worker may take it. */
    runAt: instant().notNull(),
    lease: uuid(),
    attempts: integer().notNull().default(0),
  },
  (table) => [index().on(table.kind, table.runAt, table.id), index().on(table.kind, table.lane)],
)
