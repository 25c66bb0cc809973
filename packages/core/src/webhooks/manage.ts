import type { Handlers } from '@openagentemail/policy'
import { ApiError, type webhookOperations } from '@openagentemail/tool-schema'
import { eq, type SQL } from 'drizzle-orm'
import type { Context } from '../context.ts'
import { KEY_LIFETIME_MS } from './create.ts'
import type { DeliveryHandlers } from './delivery-log.ts'
import type { Dispatcher } from './dispatcher.ts'
import { ownWebhook, requireAdminForPreview, requireCreator, requireFullControl } from './ownership.ts'
import { pingEvent } from './payload.ts'
import type { Health } from './retries.ts'
import { overlapEnd } from './signature.ts'
import { type WebhookRow, webhooks } from './tables.ts'
import { checkTarget } from './target.ts'
import { toSecret, toWebhook } from './view.ts'

const FRESH: Health = { state: 'unverified', disabledReason: null, consecutiveFailures: 0, restsUntil: null }

export async function removeWebhooks({ db }: Context, dispatcher: Dispatcher, which: SQL): Promise<void> {
  const removed = await db.orm.delete(webhooks).where(which).returning({ id: webhooks.id })
  for (const { id } of removed) await dispatcher.hold(id)
}

export function managementHandlers(
  context: Context,
  dispatcher: Dispatcher,
): Omit<Handlers<typeof webhookOperations>, 'createWebhook' | keyof DeliveryHandlers> {
  const { db, settings, now } = context

  async function change(id: string, changes: Partial<WebhookRow>): Promise<WebhookRow> {
    const [row] = await db.orm
      .update(webhooks)
      .set({ ...changes, updatedAt: now() })
      .where(eq(webhooks.id, id))
      .returning()
    return row as WebhookRow
  }

  async function startAfresh(id: string): Promise<void> {
    await change(id, FRESH)
    await dispatcher.release(id)
    await dispatcher.schedule(id, pingEvent(id, 'creation', now()))
  }

  return {
    async listWebhooks(_, { mailbox }) {
      const rows = await db.orm
        .select()
        .from(webhooks)
        .where(mailbox && eq(webhooks.identityId, mailbox.id))
        .orderBy(webhooks.createdAt, webhooks.id)
      return { webhooks: rows.map((row) => toWebhook(context, row)) }
    },

    getWebhook: async ({ id }, { caller }) => toWebhook(context, await ownWebhook(context, caller, id)),

    async updateWebhook({ id, url, ...changes }, { caller }) {
      const before = await ownWebhook(context, caller, id)
      requireAdminForPreview(caller, changes.contentScope)
      const target =
        url === undefined || url === before.url ? undefined : await checkTarget(context, caller, url)
      return db.transaction(async () => {
        const row = await ownWebhook(context, caller, id, 'lock')
        if (target && target.url !== row.url) {
          requireAdminForPreview(caller, row.contentScope)
          if (row.disabledReason !== 'manual') await startAfresh(id)
        }
        return toWebhook(context, await change(id, { ...changes, ...target }))
      })
    },

    deleteWebhook: ({ id }, { caller }) =>
      db.transaction(async () => {
        requireFullControl(caller, await ownWebhook(context, caller, id, 'lock'))
        await removeWebhooks(context, dispatcher, eq(webhooks.id, id))
        return { ok: true }
      }),

    async getWebhookSecret({ id }, { caller }) {
      const row = await ownWebhook(context, caller, id)
      requireFullControl(caller, row)
      return toSecret(context, row)
    },

    rotateWebhookSecret: ({ id, force, idempotencyKey }, { caller, notes }) =>
      db.transaction(async () => {
        const row = await ownWebhook(context, caller, id, 'lock')
        requireFullControl(caller, row)
        if (row.rotateKey === idempotencyKey && Number(now()) - Number(row.rotatedAt) < KEY_LIFETIME_MS) {
          notes.replayed = true
          return { ...toSecret(context, row), secret: null }
        }
        const overlapUntil = overlapEnd(context, row)
        if (overlapUntil && !force) {
          const message = `The last secret still signs until ${overlapUntil}. Wait, or pass force to end it.`
          throw new ApiError('rotation_window_open', message, { overlapUntil })
        }
        const rotated = await change(id, {
          epoch: row.epoch + 1,
          rotatedAt: now(),
          rotateKey: idempotencyKey ?? null,
          overlapUntil: new Date(now().getTime() + settings.WEBHOOK_ROTATION_OVERLAP_MS),
        })
        return toSecret(context, rotated)
      }),

    disableWebhook: ({ id }, { caller }) =>
      db.transaction(async () => {
        requireCreator(caller, await ownWebhook(context, caller, id, 'lock'))
        const paused = { state: 'disabled', disabledReason: 'manual' } as const
        await change(id, paused)
        await dispatcher.hold(id)
        return { ok: true, ...paused }
      }),

    enableWebhook: ({ id }, { caller }) =>
      db.transaction(async () => {
        const { state } = await ownWebhook(context, caller, id, 'lock')
        if (state !== 'disabled') throw new ApiError('webhook_not_disabled', `This webhook is ${state}.`)
        await startAfresh(id)
        return { ok: true, state: 'unverified' }
      }),
  }
}
