import { pgTable, text } from 'drizzle-orm/pg-core'
import { json } from '../database/columns.ts'

/** What replicas must agree on about connected accounts: held mail, hourly sends, waits, sign-ins under way. */
export const records = pgTable('records', {
  name: text().primaryKey(),
  value: json().notNull(),
})
