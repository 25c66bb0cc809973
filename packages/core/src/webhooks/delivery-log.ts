import type { Handlers } from '@openagentemail/policy'
import { ApiError, type webhookOperations } from '@openagentemail/tool-schema'
import { and, desc, eq, lt } from 'drizzle-orm'
import type { Context } from '../context.ts'
import { decodeCursor, END, toPage } from '../database/cursor.ts'
import { messages } from '../messages/tables.ts'
import { retentionCutoff } from '../retention/retention.ts'
import type { Dispatcher } from './dispatcher.ts'
import { ownWebhook, requireNotDisabled } from './ownership.ts'
import { pingEvent } from './payload.ts'
import { type DeliveryRow, webhookDeliveries as deliveries } from './tables.ts'
import { toDelivery } from './view.ts'

const DAY_MS = 86_400_000
const MINUTE_MS = 60_000

export type DeliveryHandlers = Pick<
  Handlers<typeof webhookOperations>,
  'testWebhook' | 'listWebhookDeliveries' | 'redeliverWebhookEvent'
>

/** Rows hold subjects and previews, so they go when the mail does, if that is sooner. */
export async function pruneLog(context: Context): Promise<void> {
  const { db, settings, now } = context
  const logCutoff = new Date(now().getTime() - settings.WEBHOOK_LOG_RETENTION_DAYS * DAY_MS)
  await db.query(
    `delete from webhook_deliveries
     where outcome <> 'pending' and (created_at < $1 or created_at < $2 or attempted_at is not null and position <= (
       select position from webhook_deliveries order by position desc offset $3 limit 1))`,
    [logCutoff, retentionCutoff(context) ?? logCutoff, settings.WEBHOOK_LOG_MAX_ROWS],
  )
}

async function requireReplayable({ db }: Context, identityId: number, row: DeliveryRow): Promise<void> {
  const { type, data } = row.event
  if (type === 'webhook.ping')
    throw new ApiError('delivery_not_replayable', 'This was a ping. Test the webhook to send another.')
  if (!row.attemptedAt) throw new ApiError('delivery_not_replayable', 'This attempt is still to be made.')
  if (type !== 'mail.received') return
  const named = and(eq(messages.identityId, identityId), eq(messages.id, Number(data.messageId)))
  if ((await db.orm.$count(messages, named)) === 0)
    throw new ApiError('message_not_found', 'The mail that this event announced has been deleted.')
}

export function deliveryHandlers(context: Context, dispatcher: Dispatcher): DeliveryHandlers {
  const { db, settings, now } = context

  return {
    async testWebhook({ id }, { caller }) {
      const { webhook, ping } = await db.transaction(async () => {
        const webhook = await ownWebhook(context, caller, id, 'lock')
        requireNotDisabled(webhook)
        // Its job only finds work to do if this process dies first.
        const afterwards = new Date(now().getTime() + settings.WEBHOOK_DELIVERY_TIMEOUT_MS + MINUTE_MS)
        return { webhook, ping: await dispatcher.schedule(id, pingEvent(id, 'test', now()), afterwards) }
      })
      const { deliveryId, outcome, status, reason } = await dispatcher.attempt(webhook, ping)
      return { deliveryId, outcome, status, reason }
    },

    async listWebhookDeliveries({ id, limit, cursor }, { caller }) {
      await ownWebhook(context, caller, id)
      const rows = await db.orm
        .select()
        .from(deliveries)
        .where(and(eq(deliveries.webhookId, id), lt(deliveries.position, decodeCursor(id, cursor, END))))
        .orderBy(desc(deliveries.position))
        .limit(limit + 1)
      const { page, nextCursor } = toPage(id, rows, limit)
      return { deliveries: page.map(toDelivery), nextCursor }
    },

    redeliverWebhookEvent: ({ id }, { caller }) =>
      db.transaction(async () => {
        const [logged] = await db.orm.select().from(deliveries).where(eq(deliveries.id, id))
        if (!logged) throw new ApiError('delivery_not_found', 'The delivery log has no row with this id.')
        const webhook = await ownWebhook(context, caller, logged.webhookId, 'lock')
        requireNotDisabled(webhook)
        await requireReplayable(context, webhook.identityId, logged)
        const again = await dispatcher.schedule(webhook.id, logged.event)
        return { ok: true, deliveryId: again.id, eventId: logged.event.id }
      }),
  }
}
