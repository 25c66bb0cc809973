import { index, pgTable, primaryKey, text, uuid } from 'drizzle-orm/pg-core'
import { instant, int8 } from '../database/columns.ts'
import { identities } from '../identities/tables.ts'

/** The thread of each Message-ID that a reply has named. Any other is a thread of its own, named by its key. */
export const threadLinks = pgTable(
  'thread_links',
  { identityId: int8().notNull(), key: text().notNull(), threadId: text().notNull() },
  (table) => [
    primaryKey({ columns: [table.key, table.identityId] }),
    index().on(table.threadId, table.identityId),
  ],
)

/** A sender's own copy. It is kept apart from `messages`, which everything else reads as mail received. */
export const sentMessages = pgTable(
  'sent_messages',
  {
    /** From the same sequence as received mail's, which puts the two in one order. */
    position: int8().primaryKey(),
    /** The send's. */
    id: text().notNull().unique(),
    identityId: int8()
      .notNull()
      .references(() => identities.id),
    contentId: uuid().notNull(),
    threadId: text().notNull(),
    sentAt: instant().notNull(),
    from: text().notNull(),
    to: text().notNull(),
    subject: text().notNull(),
    date: text().notNull(),
    source: text({ enum: ['internal', 'external'] }).notNull(),
  },
  (table) => [index().on(table.threadId, table.identityId, table.position), index().on(table.contentId)],
)
