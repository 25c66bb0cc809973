import type { NotificationLevel } from '@openagentemail/tool-schema'
import { index, pgTable, text } from 'drizzle-orm/pg-core'
import { instant, int8, textList } from '../database/columns.ts'
import { identities } from '../identities/tables.ts'

/** Those that a caller sent. What mail causes is worked out from the mail, and has no row. */
export const notifications = pgTable(
  'notifications',
  {
    /** From the sequence that messages use, so that both fall in one order. */
    position: int8().primaryKey(),
    /** null: the owner. */
    recipientId: int8().references(() => identities.id),
    /** null: an admin key. */
    senderId: int8(),
    from: text().notNull(),
    title: text().notNull(),
    message: text().notNull(),
    level: text().$type<NotificationLevel>().notNull(),
    tags: textList().notNull(),
    createdAt: instant().notNull(),
  },
  (table) => [index().on(table.recipientId, table.position), index().on(table.senderId, table.createdAt)],
)

/** Phones with an ntfy login of their own. Only ntfy knows the password. */
export const notifyDevices = pgTable('notify_devices', {
  id: text().primaryKey(),
  displayName: text().notNull(),
  username: text().notNull(),
  createdAt: instant().notNull(),
})
