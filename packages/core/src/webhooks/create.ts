import { randomUUID } from 'node:crypto'
import type { Handler } from '@openagentemail/policy'
import { callerName } from '@openagentemail/policy'
import { ApiError, type OperationNamed } from '@openagentemail/tool-schema'
import { and, eq, gt } from 'drizzle-orm'
import type { Context } from '../context.ts'
import { hashRequest } from '../sending/idempotency.ts'
import type { Dispatcher } from './dispatcher.ts'
import { WEBHOOKS_TOPIC } from './events.ts'
import { requireAdminForPreview } from './ownership.ts'
import { pingEvent } from './payload.ts'
import { secretOf } from './signature.ts'
import { type WebhookRow, webhooks } from './tables.ts'
import { checkTarget } from './target.ts'
import { toSubscription } from './view.ts'

export const KEY_LIFETIME_MS = 86_400_000

interface Creation {
  createdBy: string
  createKey: string | undefined
  createHash: string
}

async function earlierCreation({ db, now }: Context, creation: Creation): Promise<WebhookRow | undefined> {
  if (!creation.createKey) return undefined
  const [earlier] = await db.orm
    .select()
    .from(webhooks)
    .where(
      and(
        eq(webhooks.createdBy, creation.createdBy),
        eq(webhooks.createKey, creation.createKey),
        gt(webhooks.createdAt, new Date(now().getTime() - KEY_LIFETIME_MS)),
      ),
    )
  if (!earlier || earlier.createHash === creation.createHash) return earlier
  throw new ApiError('idempotency_key_reused', 'This key was used for a different webhook. Use a new key.')
}

async function requireRoom({ db, settings }: Context, identityId: number): Promise<void> {
  const counted = [
    ['WEBHOOK_MAX_PER_ADDRESS', eq(webhooks.identityId, identityId)],
    ['WEBHOOK_MAX_SUBSCRIPTIONS', undefined],
  ] as const
  for (const [setting, which] of counted) {
    const limit = settings[setting]
    if (limit === 0 || (await db.orm.$count(webhooks, which)) < limit) continue
    throw new ApiError(
      'webhook_limit_reached',
      `The limit of ${limit} is reached (${setting}). Delete one first.`,
    )
  }
}

export function createWebhookHandler(
  context: Context,
  dispatcher: Dispatcher,
): Handler<OperationNamed<'createWebhook'>> {
  const { db, now } = context

  return async ({ idempotencyKey, ...input }, { caller, mailbox, notes, confirmAccess }) => {
    requireAdminForPreview(caller, input.contentScope)
    const creation = {
      createdBy: callerName(caller),
      createKey: idempotencyKey,
      createHash: hashRequest(input),
    }
    const target = await checkTarget(context, caller, input.url)

    return db.transaction(async () => {
      await db.lock(WEBHOOKS_TOPIC)
      const earlier = await earlierCreation(context, creation)
      if (earlier) {
        notes.replayed = true
        return { ...toSubscription(context, earlier), secret: null }
      }
      // The identity may have been deleted while DNS was being asked.
      await confirmAccess()
      await requireRoom(context, mailbox.id)
      const [row] = (await db.orm
        .insert(webhooks)
        .values({
          ...input,
          ...target,
          ...creation,
          id: `whk_${randomUUID()}`,
          identityId: mailbox.id,
          address: mailbox.address,
          state: 'unverified',
          createdAt: now(),
          updatedAt: now(),
        })
        .returning()) as [WebhookRow]
      await dispatcher.schedule(row.id, pingEvent(row.id, 'creation', now()))
      await db.publish(WEBHOOKS_TOPIC)
      return { ...toSubscription(context, row), secret: secretOf(context, row) }
    })
  }
}
