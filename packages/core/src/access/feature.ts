import type { GrantStore } from '@openagentemail/oauth'
import type { AdminCaller } from '@openagentemail/policy'
import type { accessOperations } from '@openagentemail/tool-schema'
import { eq, lte } from 'drizzle-orm'
import type { Context } from '../context.ts'
import { guardedBy } from '../failures.ts'
import type { Feature } from '../feature.ts'
import type { Services } from '../services.ts'
import { createGrantCaller, type GrantCaller } from './grant-caller.ts'
import { createGrantStore } from './grant-store.ts'
import { grantHandlers, removeGrant } from './grants.ts'
import { createSessions, type Sessions } from './sessions.ts'
import { oauthGrants, oauthTokens, sessions } from './tables.ts'

const SWEEP_MS = 600_000

export interface Access extends Feature<typeof accessOperations> {
  grantStore: GrantStore
  grantCaller: GrantCaller
  /** What a grant for this address takes as its subject. Undefined if no identity has the address. */
  subjectOf(address: string): Promise<string | undefined>
  /** `admins` is by the hash of each key. */
  sessions(admins: ReadonlyMap<string, AdminCaller>): Sessions
}

async function sweep({ db, now }: Context): Promise<void> {
  await db.orm.delete(sessions).where(lte(sessions.expiresAt, now()))
  await db.orm.delete(oauthTokens).where(lte(oauthTokens.expiresAt, now().getTime()))
  await db.query(
    `delete from oauth_grants
     where not exists (select from oauth_tokens where grant_id = oauth_grants.id and spent_at is null)`,
  )
}

export function createAccess(context: Context, { directory }: Services): Access {
  const { db, hooks, jobs } = context
  const guarded = guardedBy(context.log)

  jobs.every('sweep-credentials', SWEEP_MS, () => sweep(context))
  hooks.identityRemoved.push(async ({ id }) => {
    const held = await db.orm.select().from(oauthGrants).where(eq(oauthGrants.identityId, id))
    for (const grant of held) await removeGrant(context, grant.id)
  })

  return {
    handlers: grantHandlers(context, directory),
    grantStore: createGrantStore(context, directory),
    grantCaller: guarded(createGrantCaller(context)),
    subjectOf: guarded(async (address) => (await directory.recipient(address))?.id.toString()),
    sessions: (admins) => createSessions(context, directory, admins),
  }
}
