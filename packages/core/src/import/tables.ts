import type { ImportSummary } from '@openagentemail/tool-schema'
import { integer, pgTable, primaryKey, text } from 'drizzle-orm/pg-core'
import { instant, int8, json } from '../database/columns.ts'

/** All that was ever imported. It outlasts the things themselves, so that a deleted one never comes back. */
export const importedItems = pgTable(
  'imported_items',
  {
    kind: text({ enum: ['identity', 'former', 'grant', 'delegation', 'webhook', 'log', 'start'] }).notNull(),
    name: text().notNull(),
    /** An identity's id, or how many of a log's entries were read. */
    value: int8().notNull().default(0),
  },
  (table) => [primaryKey({ columns: [table.kind, table.name] })],
)

/** One row, from the first import on. */
export const importState = pgTable('import_state', {
  id: integer().primaryKey(),
  /** Mail that came later is not 0.x's, whatever stamp it carries. It never moves. */
  mailUntil: instant().notNull(),
  /** Goes up with each import. */
  round: integer().notNull(),
  /** null until this round's tasks are rebuilt. */
  tasks: json().$type<ImportSummary>(),
})
