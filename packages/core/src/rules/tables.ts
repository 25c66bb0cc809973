import type { Rules } from '@openagentemail/tool-schema'
import { pgTable, primaryKey, text } from 'drizzle-orm/pg-core'
import { int8, json } from '../database/columns.ts'
import { identities } from '../identities/tables.ts'

/** A row outlives its identity, because it still binds that one's children. */
export const identityRules = pgTable('identity_rules', {
  identityId: int8()
    .primaryKey()
    .references(() => identities.id),
  rules: json().$type<Rules>().notNull(),
})

/** Only the owner's approval writes here, so no mail that arrives can make an address known. */
export const approvedRecipients = pgTable(
  'approved_recipients',
  {
    identityId: int8()
      .notNull()
      .references(() => identities.id),
    address: text().notNull(),
  },
  (table) => [primaryKey({ columns: [table.identityId, table.address] })],
)
