import type { Handlers } from '@openagentemail/policy'
import { ApiError, type accessOperations } from '@openagentemail/tool-schema'
import { and, desc, eq, getTableColumns, lt } from 'drizzle-orm'
import type { Context } from '../context.ts'
import { decodeCursor, END, toPage } from '../database/cursor.ts'
import { type IdentityDirectory, isLive } from '../identities/directory.ts'
import { identities } from '../identities/tables.ts'
import { oauthGrants } from './tables.ts'
import { accessTopic } from './topics.ts'

export type GrantRow = typeof oauthGrants.$inferSelect

export function grantCallerKey(grantId: string): string {
  return `grant:${grantId}`
}

/** Its tokens go with it. A transaction, so that it is retried if it deadlocks with a refresh. */
export function removeGrant({ db }: Context, id: string): Promise<GrantRow | undefined> {
  return db.transaction(async () => {
    const [grant] = await db.orm.delete(oauthGrants).where(eq(oauthGrants.id, id)).returning()
    if (grant) await db.publish(accessTopic(grantCallerKey(id)))
    return grant
  })
}

export function grantHandlers(
  context: Context,
  directory: IdentityDirectory,
): Handlers<typeof accessOperations> {
  return {
    async listGrants({ limit, cursor }) {
      const rows = await context.db.orm
        .select({ ...getTableColumns(oauthGrants), address: identities.address })
        .from(oauthGrants)
        .innerJoin(identities, eq(identities.id, oauthGrants.identityId))
        .where(and(lt(oauthGrants.position, decodeCursor('grants', cursor, END)), isLive(context.now())))
        .orderBy(desc(oauthGrants.position))
        .limit(limit + 1)
      const { page, nextCursor } = toPage('grants', rows, limit)
      const grants = page.map(({ id, address, clientId, clientName, createdAt, refreshedAt }) => ({
        id,
        address,
        clientId,
        clientName,
        createdAt: createdAt.toISOString(),
        refreshedAt: refreshedAt?.toISOString(),
      }))
      return { grants, nextCursor }
    },

    async revokeGrant({ id }) {
      const grant = await removeGrant(context, id)
      if (!grant) throw new ApiError('not_found', 'No grant has this id. List the grants to get the ids.')
      return { revoked: true, address: (await directory.details({ id: grant.identityId })).address }
    },
  }
}
