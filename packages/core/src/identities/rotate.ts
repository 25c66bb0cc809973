import type { Handler } from '@openagentemail/policy'
import { ApiError, type OperationNamed } from '@openagentemail/tool-schema'
import { eq, sql } from 'drizzle-orm'
import { type Context, runHook } from '../context.ts'
import { inboxTopic } from '../messages/topics.ts'
import { newToken } from './create.ts'
import { IDENTITIES_TOPIC, type IdentityDirectory } from './directory.ts'
import { childScopes, inheritableScopes, knownScopes } from './scopes.ts'
import { type IdentityRow, identities } from './tables.ts'

export function rotateTokenHandler(
  { db, hooks }: Context,
  directory: IdentityDirectory,
): Handler<OperationNamed<'rotateToken'>> {
  async function nextScopes(row: IdentityRow, wanted: string[] | null | undefined): Promise<string[] | null> {
    if (wanted === undefined) return row.scopes
    if (row.parentId === null) return wanted && knownScopes(wanted)
    if (wanted === null)
      throw new ApiError('invalid_request', 'A child always has scopes: give a list, even an empty one.')
    return childScopes((await directory.details({ id: row.parentId })).scopes, wanted)
  }

  /** A parent holds its children's tokens, so they must lose what it loses. */
  async function narrowChildren(parentId: number, scopes: string[] | null): Promise<void> {
    const kept = sql.param(inheritableScopes(scopes))
    await db.orm
      .update(identities)
      .set({
        scopes: sql`array(select scope from unnest(${identities.scopes}) scope where scope = any(${kept}))`,
      })
      .where(eq(identities.parentId, parentId))
  }

  return async (input, { caller, mailbox }) => {
    if (caller.kind === 'identity' && caller.mailbox.id === mailbox.id && input.scopes !== undefined) {
      throw new ApiError(
        'forbidden: admin key required',
        'A token cannot change its own scopes. Ask the owner.',
      )
    }
    const { token, tokenHash } = newToken()
    const scopes = await db.transaction(async () => {
      const scopes = await nextScopes(await directory.details(mailbox), input.scopes)
      await db.orm.update(identities).set({ tokenHash, scopes }).where(eq(identities.id, mailbox.id))
      if (input.scopes) await narrowChildren(mailbox.id, scopes)
      await runHook(hooks.tokenRotated, mailbox)
      await db.publish(IDENTITIES_TOPIC)
      await db.publish(inboxTopic(mailbox.id))
      return scopes
    })
    return { address: mailbox.address, token, scopes: scopes ?? undefined }
  }
}
