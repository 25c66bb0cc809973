import type { SenderAuth } from '@openagentemail/tool-schema'
import { sql } from 'drizzle-orm'
import { boolean, index, integer, pgTable, primaryKey, text, uniqueIndex, uuid } from 'drizzle-orm/pg-core'
import { bytes, instant, int8, json, textList } from '../database/columns.ts'
import { identities } from '../identities/tables.ts'

/** IMAP UIDs have 32 bits, so no id above this can collide with one. */
export const FIRST_OWN_ID = 2 ** 32

/** One row for each recipient, holding only what lists and waits need. */
export const messages = pgTable(
  'messages',
  {
    /** Follows commit order, so a reader that has seen one position has seen all before it. */
    position: int8().primaryKey().generatedByDefaultAsIdentity({ name: 'positions' }),
    id: int8()
      .notNull()
      .generatedAlwaysAs(sql.raw(`coalesce(uid, position + ${FIRST_OWN_ID - 1})`)),
    identityId: int8()
      .notNull()
      .references(() => identities.id),
    contentId: uuid().notNull(),
    origin: text({ enum: ['smtp', 'catch-all', 'local'] }).notNull(),
    /** The catch-all's UID, where it serves as the id. */
    uid: int8(),
    uidValidity: int8(),
    receivedAt: instant().notNull(),
    size: integer().notNull(),
    messageId: text(),
    /** With `messageId`, tells a sender's retry from new mail. */
    fingerprint: text().notNull(),
    threadId: text().notNull(),
    from: text().notNull(),
    fromAddress: text().notNull(),
    to: text().notNull(),
    subject: text().notNull(),
    /** As the API gives it: ISO 8601. */
    date: text().notNull(),
    snippet: text().notNull(),
    /** Folded here and not in SQL, whose lower() depends on the database's locale. */
    foldedFrom: text().notNull(),
    foldedSubject: text().notNull(),
    hasOtp: boolean().notNull(),
    automatic: boolean().notNull(),
    source: text({ enum: ['internal', 'external'] }).notNull(),
    auth: json().$type<SenderAuth>(),
    /** The From domain, when that is proven. */
    provenDomain: text(),
    taskId: text(),
    taskState: text(),
    seen: boolean().notNull(),
    /** Null when it has none. */
    labels: textList(),
    /** Callers to whom a wait has returned it. */
    returnedTo: textList().notNull().default(sql`'{}'`),
  },
  (table) => [
    index().on(table.identityId, table.position),
    index('messages_unseen').on(table.identityId, table.position).where(sql`not ${table.seen}`),
    uniqueIndex().on(table.identityId, table.id),
    uniqueIndex().on(table.identityId, table.messageId, table.fingerprint),
    index().on(table.contentId),
    index().on(table.threadId, table.identityId, table.position),
    index().on(table.identityId, table.date),
    index('messages_labelled').on(table.identityId, table.position).where(sql`${table.labels} is not null`),
  ],
)

export type MessageRow = typeof messages.$inferSelect

/** The last code from a sender that a wait gave a caller, which retires those before it, even once it is deleted. */
export const givenCodes = pgTable(
  'given_codes',
  {
    identityId: int8().notNull(),
    callerKey: text().notNull(),
    sender: text().notNull(),
    proven: boolean().notNull(),
    position: int8().notNull(),
  },
  (table) => [primaryKey({ columns: [table.identityId, table.callerKey, table.sender, table.proven] })],
)

/** Where deleted mail stood, so that a wait can still go on after it. */
export const deletedMessages = pgTable(
  'deleted_messages',
  { identityId: int8().notNull(), id: int8().notNull(), position: int8().notNull() },
  (table) => [primaryKey({ columns: [table.identityId, table.id] })],
)

/** A mail's raw bytes and its parsed body, once for all recipients. Row n holds the nth slice of each. */
export const contentChunks = pgTable(
  'content_chunks',
  {
    contentId: uuid().notNull(),
    n: integer().notNull(),
    raw: bytes().notNull(),
    body: bytes().notNull(),
    writtenAt: instant().notNull(),
  },
  (table) => [
    primaryKey({ columns: [table.contentId, table.n] }),
    index('content_chunks_staged').on(table.writtenAt).where(sql`${table.n} = 1`),
  ],
)
