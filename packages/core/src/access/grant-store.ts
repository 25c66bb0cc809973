import type { GrantStore } from '@openagentemail/oauth'
import type { AuditEntry } from '@openagentemail/policy'
import { and, eq, getTableColumns, isNull, sql } from 'drizzle-orm'
import type { Context } from '../context.ts'
import { guardedBy } from '../failures.ts'
import type { IdentityDirectory } from '../identities/directory.ts'
import { type GrantRow, grantCallerKey, removeGrant } from './grants.ts'
import { oauthClients, oauthGrants, oauthTokens } from './tables.ts'
import { accessTopic } from './topics.ts'

/** A grant's subject is its identity's id, so a re-created address inherits no client. */
export function createGrantStore(context: Context, directory: IdentityDirectory): GrantStore {
  const { db } = context
  const { orm } = db
  const guarded = guardedBy(context.log)
  const byHash = orm
    .select({ token: getTableColumns(oauthTokens), grant: getTableColumns(oauthGrants) })
    .from(oauthTokens)
    .innerJoin(oauthGrants, eq(oauthGrants.id, oauthTokens.grantId))
    .where(eq(oauthTokens.hash, sql.placeholder('hash')))
    .prepare('oauth_token')

  /** Records the entry that `change` gives, only once the change is committed. */
  async function audited(
    entry: Pick<AuditEntry, 'event' | 'outcome' | 'error'>,
    change: () => Promise<GrantRow | undefined>,
  ): Promise<boolean> {
    const facts = await db.transaction(async () => {
      const grant = await change()
      if (!grant) return undefined
      const { address } = await directory.details({ id: grant.identityId })
      return { address, clientId: grant.clientId, grantId: grant.id }
    })
    if (facts) context.audit({ ...entry, ...facts })
    return facts !== undefined
  }

  return {
    createGrant: guarded(({ subject, createdAt, ...grant }, code) =>
      db.transaction(async () => {
        const row = { ...grant, identityId: Number(subject), createdAt: new Date(createdAt) }
        await orm.insert(oauthGrants).values(row)
        await orm.insert(oauthTokens).values(code)
      }),
    ),

    findToken: guarded(async (hash) => {
      const [found] = await byHash.execute({ hash })
      if (!found) return undefined
      const { id, clientId, clientName, identityId, createdAt } = found.grant
      const grant = { id, clientId, clientName, subject: String(identityId), createdAt: createdAt.getTime() }
      return { token: found.token, grant }
    }),

    spendToken: guarded((hash, spentAt, successors) =>
      audited({ event: 'issueOAuthToken', outcome: 'ok' }, async () => {
        const [spent] = await orm
          .update(oauthTokens)
          .set({ spentAt })
          .where(and(eq(oauthTokens.hash, hash), isNull(oauthTokens.spentAt)))
          .returning()
        if (!spent) return undefined
        await orm.insert(oauthTokens).values(successors)
        const [grant] = await orm
          .update(oauthGrants)
          .set({ refreshedAt: new Date(spentAt) })
          .where(eq(oauthGrants.id, spent.grantId))
          .returning()
        return grant
      }),
    ),

    deleteToken: guarded(async (hash) => {
      await audited({ event: 'revokeOAuthToken', outcome: 'ok' }, async () => {
        const [found] = await byHash.execute({ hash })
        await orm.delete(oauthTokens).where(eq(oauthTokens.hash, hash))
        if (found) await db.publish(accessTopic(grantCallerKey(found.grant.id)))
        return found?.grant
      })
    }),

    deleteGrant: guarded(async (id, reason) => {
      await audited({ event: 'revokeGrant', outcome: 'denied', error: reason }, () =>
        removeGrant(context, id),
      )
    }),

    findClient: guarded(async (id) => {
      // PostgreSQL refuses NUL, and this id is as a stranger sent it.
      if (id.includes('\0')) return undefined
      const [client] = await orm.select().from(oauthClients).where(eq(oauthClients.id, id))
      return client
    }),

    addClient: guarded((client, limit) =>
      db.transaction(async () => {
        await db.lock('oauth-clients')
        if ((await orm.$count(oauthClients)) >= limit) {
          const evicted = await db.query(
            `delete from oauth_clients where id = (
               select id from oauth_clients where id not in (
                 select client_id from oauth_grants join oauth_tokens on grant_id = oauth_grants.id
                 where spent_at is null and expires_at > $1)
               order by created_at limit 1)
             returning id`,
            [client.createdAt],
          )
          if (evicted.length === 0) return false
        }
        await orm.insert(oauthClients).values(client)
        return true
      }),
    ),
  }
}
