import { customType, index, integer, pgTable } from 'drizzle-orm/pg-core'
import { int8 } from '../database/columns.ts'
import { messages } from '../messages/tables.ts'

const tsvector = customType<{ data: string }>({ dataType: () => 'tsvector' })

export const WORDS_INDEX = 'search_entries_words'

/** An inbox is indexed in order, so its last entry tells how far that has got. */
export const searchEntries = pgTable(
  'search_entries',
  {
    position: int8()
      .primaryKey()
      .references(() => messages.position, { onDelete: 'cascade' }),
    identityId: int8().notNull(),
    /** Counts within the inbox, from 0. */
    ordinal: integer().notNull(),
    words: tsvector().notNull(),
  },
  (table) => [index().on(table.identityId, table.position), index(WORDS_INDEX).using('gin', table.words)],
)
