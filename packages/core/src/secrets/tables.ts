import { pgTable, text } from 'drizzle-orm/pg-core'

/** Generated keys, kept here so that every replica and every backup has the same ones. */
export const secrets = pgTable('secrets', {
  name: text().primaryKey(),
  value: text().notNull(),
})
