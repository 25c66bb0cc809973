import { pgTable, text } from 'drizzle-orm/pg-core'
import { json } from '../database/columns.ts'

/** What replicas must agree on outside the core: the generated admin key, and connected accounts' held mail, sends, waits and sign-ins. */
export const records = pgTable('records', {
  name: text().primaryKey(),
  value: json().notNull(),
})
