import type { AuditEntry } from '@openagentemail/policy'
import { index, pgTable, text } from 'drizzle-orm/pg-core'
import { instant, int8, json } from '../database/columns.ts'

export const auditEvents = pgTable(
  'audit_events',
  {
    position: int8().primaryKey().generatedByDefaultAsIdentity(),
    at: instant().notNull(),
    event: text().notNull(),
    entry: json().$type<AuditEntry>().notNull(),
  },
  (table) => [index().on(table.event, table.position)],
)
