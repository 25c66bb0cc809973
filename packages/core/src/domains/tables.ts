import { boolean, pgTable, text } from 'drizzle-orm/pg-core'
import { instant } from '../database/columns.ts'

/** Addresses of the doctor's round trips. Their mail is noted here, on whichever replica takes it, and dropped. */
export const probes = pgTable('probes', {
  address: text().primaryKey(),
  createdAt: instant().notNull(),
  arrived: boolean().notNull().default(false),
})
