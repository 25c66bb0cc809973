import { draftStatuses } from '@openagentemail/tool-schema'
import { isNotNull } from 'drizzle-orm'
import { boolean, index, integer, pgTable, text, uuid } from 'drizzle-orm/pg-core'
import { instant, int8, json } from '../database/columns.ts'
import { identities } from '../identities/tables.ts'
import type { Heading, Writing } from '../sending/letter.ts'

/** A file's place in the draft's content, which is its files end to end. */
export interface StoredFile {
  filename: string
  contentType?: string
  start: number
  size: number
}

/** Mail that has not been sent. Sending moves it to `sends`, under the same id. */
export const drafts = pgTable(
  'drafts',
  {
    position: int8().primaryKey().generatedByDefaultAsIdentity(),
    id: text().notNull().unique(),
    identityId: int8()
      .notNull()
      .references(() => identities.id),
    /** Who asked for it: the sender or its parent. null: an admin key. */
    authorId: int8(),
    status: text({ enum: draftStatuses }).notNull(),
    revision: integer().notNull().default(1),
    /** Of this revision alone. */
    approved: boolean().notNull().default(false),
    reason: text(),
    sendAt: instant(),
    updatedAt: instant().notNull(),
    messageId: text().notNull(),
    heading: json().$type<Heading>().notNull(),
    writing: json().$type<Writing>().notNull(),
    files: json().$type<StoredFile[]>().notNull(),
    contentId: uuid(),
    source: text({ enum: ['api', 'mcp'] }).notNull(),
    idempotencyKey: text(),
    requestHash: text(),
  },
  (table) => [
    index().on(table.identityId, table.position),
    index().on(table.status, table.position),
    index().on(table.authorId),
    index().on(table.identityId, table.idempotencyKey).where(isNotNull(table.idempotencyKey)),
    index().on(table.contentId),
  ],
)

export type DraftRow = typeof drafts.$inferSelect
