import { sql } from 'drizzle-orm'
import { boolean, index, integer, pgTable, text } from 'drizzle-orm/pg-core'
import { instant, int8 } from '../database/columns.ts'

/** One row: who follows the mailbox, and how far they have got. */
export const catchAllState = pgTable('catch_all_state', {
  id: integer().primaryKey(),
  holder: text().notNull(),
  leaseUntil: instant().notNull(),
  state: text({ enum: ['connecting', 'backfilling', 'following', 'failing'] }).notNull(),
  failure: text(),
  /** Login and host, and when they were first followed. */
  source: text(),
  followedSince: instant(),
  uidValidity: int8().notNull().default(0),
  /** Goes up whenever the UIDs stop meaning what they did. */
  generation: integer().notNull().default(0),
  /** This generation is the same mailbox, numbered anew. */
  renumbered: boolean().notNull().default(false),
  /** UIDs up to this one may have named other mail in an earlier generation. */
  spentUid: int8().notNull().default(0),
  /** The backfill has read up to `backfilledUid`, and ends at `backfillEndUid`. */
  backfilledUid: int8().notNull().default(0),
  backfillEndUid: int8().notNull().default(0),
  backfillRemaining: integer().notNull().default(0),
  newestUid: int8().notNull().default(0),
})

export type Checkpoint = typeof catchAllState.$inferSelect

/** The ledger: one row for each address that a mail in the mailbox was sent to. It holds no content. */
export const catchAllMail = pgTable(
  'catch_all_mail',
  {
    id: int8().primaryKey().generatedByDefaultAsIdentity(),
    generation: integer().notNull(),
    uid: int8().notNull(),
    /** Of the headers and size, which recognises the mail under a new UID. */
    digest: text().notNull(),
    size: int8().notNull(),
    address: text().notNull(),
    receivedAt: instant().notNull(),
    /** It was there before its reader was, so it keeps its read flag and raises nothing. */
    old: boolean().notNull(),
    /** The record of a 0.x task, which retention spares. */
    task: boolean().notNull(),
    identityId: int8(),
    /** `withheld` from an identity that may not inherit it; `refused` by the server for now; `gone` from it. */
    state: text({ enum: ['unclaimed', 'withheld', 'due', 'refused', 'gone', 'copied'] })
      .notNull()
      .default('unclaimed'),
  },
  (table) => [
    index().on(table.generation, table.uid),
    index().on(table.digest),
    index('catch_all_unclaimed').on(table.address).where(sql`${table.state} = 'unclaimed'`),
    index('catch_all_due').on(table.generation, table.old, table.uid).where(sql`${table.state} = 'due'`),
    index('catch_all_refused').on(table.id).where(sql`${table.state} = 'refused'`),
    index('catch_all_copied')
      .on(table.identityId, table.generation, table.uid)
      .where(sql`${table.state} = 'copied'`),
  ],
)
