import { isNull } from 'drizzle-orm'
import { index, pgTable, text, uniqueIndex } from 'drizzle-orm/pg-core'
import { instant, int8 } from '../database/columns.ts'
import { identities } from '../identities/tables.ts'

/** Rights go by the identities' ids, so a re-created address inherits none. */
export const delegations = pgTable(
  'delegations',
  {
    position: int8().primaryKey().generatedByDefaultAsIdentity(),
    id: text().notNull().unique(),
    mailboxId: int8()
      .notNull()
      .references(() => identities.id),
    granteeId: int8()
      .notNull()
      .references(() => identities.id),
    mailbox: text().notNull(),
    grantee: text().notNull(),
    createdAt: instant().notNull(),
    createdBy: text().notNull(),
    revokedAt: instant(),
    revokedBy: text(),
  },
  (table) => [
    uniqueIndex('delegations_active').on(table.mailboxId, table.granteeId).where(isNull(table.revokedAt)),
    index().on(table.mailboxId),
    index().on(table.granteeId),
  ],
)

export type DelegationRow = typeof delegations.$inferSelect
