import type { IdentityCaller } from '@openagentemail/policy'
import { and, eq, gt, sql } from 'drizzle-orm'
import type { Context } from '../context.ts'
import { toMailbox } from '../identities/directory.ts'
import { identities } from '../identities/tables.ts'
import { hashToken } from '../secrets/secrets.ts'
import { grantCallerKey } from './grants.ts'
import { oauthGrants, oauthTokens } from './tables.ts'

/** Who an access token acts as, with the scopes that its identity has now. It does not check the audience. */
export type GrantCaller = (accessToken: string) => Promise<IdentityCaller | undefined>

export function createGrantCaller({ db, now }: Context): GrantCaller {
  const byToken = db.orm
    .select({ identity: identities, id: oauthGrants.id, clientId: oauthGrants.clientId })
    .from(oauthTokens)
    .innerJoin(oauthGrants, eq(oauthGrants.id, oauthTokens.grantId))
    .innerJoin(identities, eq(identities.id, oauthGrants.identityId))
    .where(
      and(
        eq(oauthTokens.hash, sql.placeholder('hash')),
        eq(oauthTokens.kind, 'access'),
        gt(oauthTokens.expiresAt, sql.placeholder('now')),
      ),
    )
    .prepare('identity_by_access_token')

  return async function callerOf(accessToken) {
    const [row] = await byToken.execute({ hash: hashToken(accessToken), now: now().getTime() })
    const mailbox = row && toMailbox(row.identity, now())
    if (!mailbox || mailbox.removed) return undefined
    const { scopes } = row.identity
    return {
      kind: 'identity',
      key: grantCallerKey(row.id),
      mailbox,
      scopes,
      grant: { id: row.id, clientId: row.clientId },
      async stillValid() {
        const current = await callerOf(accessToken)
        return current !== undefined && JSON.stringify(current.scopes) === JSON.stringify(scopes)
      },
    }
  }
}
