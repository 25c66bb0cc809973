import { isNotNull, isNull, sql } from 'drizzle-orm'
import { boolean, index, integer, pgTable, smallint, text, uniqueIndex } from 'drizzle-orm/pg-core'
import { instant, int8, textList } from '../database/columns.ts'

/** A removed identity keeps its row, and so its mail. Creating the address again makes a new row. */
export const identities = pgTable(
  'identities',
  {
    id: int8().primaryKey().generatedByDefaultAsIdentity(),
    address: text().notNull(),
    name: text(),
    tokenHash: text().unique(),
    scopes: textList(),
    parentId: int8(),
    /** The deleted parent, whose rules still bind it. */
    formerParentId: int8(),
    childLimit: integer(),
    canNotifyUser: boolean().notNull().default(false),
    pushContentTier: smallint().notNull().default(1),
    createdAt: instant().notNull(),
    expiresAt: instant(),
    removedAt: instant(),
  },
  (table) => [
    uniqueIndex('identities_live_address').on(table.address).where(isNull(table.removedAt)),
    index().on(table.address, table.id),
    index().on(table.parentId).where(isNotNull(table.parentId)),
    index().on(table.expiresAt).where(sql`${table.expiresAt} is not null and ${table.removedAt} is null`),
  ],
)

export type IdentityRow = typeof identities.$inferSelect
