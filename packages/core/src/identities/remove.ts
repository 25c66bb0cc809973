import { and, eq, isNull, lte } from 'drizzle-orm'
import { type Context, runHook } from '../context.ts'
import { inboxTopic } from '../messages/topics.ts'
import { IDENTITIES_TOPIC, toMailbox } from './directory.ts'
import { identities } from './tables.ts'

/** Drops an identity's token and all that hangs on it, and detaches its children. Its mail stays. */
export function removeIdentity({ db, hooks, now }: Context, id: number): Promise<void> {
  return db.transaction(async () => {
    const [row] = await db.orm
      .update(identities)
      .set({ removedAt: now(), tokenHash: null })
      .where(and(eq(identities.id, id), isNull(identities.removedAt)))
      .returning()
    if (!row) return
    await db.orm
      .update(identities)
      .set({ parentId: null, formerParentId: id })
      .where(eq(identities.parentId, id))
    await runHook(hooks.identityRemoved, toMailbox(row, now()))
    await db.publish(IDENTITIES_TOPIC)
    await db.publish(inboxTopic(id))
  })
}

export async function removeExpired(context: Context): Promise<void> {
  const expired = await context.db.orm
    .select({ id: identities.id })
    .from(identities)
    .where(and(lte(identities.expiresAt, context.now()), isNull(identities.removedAt)))
  for (const { id } of expired) await removeIdentity(context, id)
}
