import { index, pgTable, text } from 'drizzle-orm/pg-core'
import { instant, int8, textList } from '../database/columns.ts'
import { identities } from '../identities/tables.ts'

export const oauthGrants = pgTable(
  'oauth_grants',
  {
    position: int8().primaryKey().generatedByDefaultAsIdentity(),
    id: text().notNull().unique(),
    identityId: int8()
      .notNull()
      .references(() => identities.id),
    clientId: text().notNull(),
    clientName: text().notNull(),
    createdAt: instant().notNull(),
    refreshedAt: instant(),
  },
  (table) => [index().on(table.identityId)],
)

/** Codes, access tokens and refresh tokens. Their times are epoch milliseconds, as the OAuth server has them. */
export const oauthTokens = pgTable(
  'oauth_tokens',
  {
    hash: text().primaryKey(),
    kind: text({ enum: ['code', 'access', 'refresh'] }).notNull(),
    grantId: text()
      .notNull()
      .references(() => oauthGrants.id, { onDelete: 'cascade' }),
    audience: text().notNull(),
    expiresAt: int8().notNull(),
    spentAt: int8(),
    redirectUri: text(),
    codeChallenge: text(),
  },
  (table) => [index().on(table.grantId)],
)

/** Clients that registered themselves. */
export const oauthClients = pgTable('oauth_clients', {
  id: text().primaryKey(),
  name: text().notNull(),
  redirectUris: textList().notNull(),
  createdAt: int8().notNull(),
})

/** Dashboard sessions, and the one-time links that start one. */
export const sessions = pgTable(
  'sessions',
  {
    hash: text().primaryKey(),
    kind: text({ enum: ['session', 'link'] }).notNull(),
    /** null for an admin key. */
    identityId: int8().references(() => identities.id),
    /** Ties it to the key or token that made it. Keyed by its own secret, so it helps nobody guess that key. */
    binding: text().notNull(),
    expiresAt: instant().notNull(),
  },
  (table) => [index().on(table.identityId)],
)
