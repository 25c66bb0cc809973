import { randomUUID } from 'node:crypto'
import type { WebhookAttempt } from '@openagentemail/tool-schema'
import { and, eq, isNull } from 'drizzle-orm'
import type { Context } from '../context.ts'
import { windowFullUntil } from '../limits/rolling-window.ts'
import { countOne } from '../overview/figures.ts'
import { type Answer, post } from './post.ts'
import { healthAfter, retryTime } from './retries.ts'
import {
  type DeliveryRow,
  webhookDeliveries as deliveries,
  type WebhookEvent,
  type WebhookRow,
  webhooks,
} from './tables.ts'
import { toAttempt } from './view.ts'

const MINUTE_MS = 60_000

/** All but `attempt` belong in a transaction. */
export interface Dispatcher {
  schedule(webhookId: string, event: WebhookEvent, runAt?: Date, attempt?: number): Promise<DeliveryRow>
  /** Makes a scheduled attempt now, records it, and schedules the next if one is due. */
  attempt(webhook: WebhookRow, delivery: DeliveryRow): Promise<WebhookAttempt>
  /** Keeps what a webhook is still owed, and stops trying to deliver it. */
  hold(webhookId: string): Promise<void>
  /** Makes all that it is owed due now. */
  release(webhookId: string): Promise<void>
}

export function createDispatcher(context: Context): Dispatcher {
  const { db, settings, now, log } = context

  async function reschedule(webhookId: string, nextAttemptAt: Date | null): Promise<string[]> {
    await queue.cancel(webhookId)
    const owed = await db.orm
      .update(deliveries)
      .set({ outcome: nextAttemptAt ? 'pending' : 'deferred', nextAttemptAt })
      .where(and(eq(deliveries.webhookId, webhookId), isNull(deliveries.attemptedAt)))
      .returning({ id: deliveries.id, position: deliveries.position })
    return owed.sort((a, b) => a.position - b.position).map(({ id }) => id)
  }

  /** When a webhook that is resting, or has had its attempts for the minute, can take another. */
  async function busyUntil({ id, restsUntil }: WebhookRow): Promise<Date | undefined> {
    if (restsUntil && restsUntil > now()) return restsUntil
    return windowFullUntil(context, {
      time: deliveries.attemptedAt,
      counted: eq(deliveries.webhookId, id),
      limit: settings.WEBHOOK_RATE_DELIVER_PER_MIN,
      windowMs: MINUTE_MS,
    })
  }

  async function record({ id, url }: WebhookRow, tried: DeliveryRow, answer: Answer): Promise<void> {
    const [current] = await db.orm.select().from(webhooks).where(eq(webhooks.id, id)).for('no key update')
    const { outcome, status, reason, attemptedAt, durationMs } = tried
    const nextAttemptAt = retryTime(settings, tried, answer, now())
    const [recorded] = await db.orm
      .update(deliveries)
      .set({ outcome, status, reason, attemptedAt, durationMs, nextAttemptAt })
      .where(and(eq(deliveries.id, tried.id), isNull(deliveries.attemptedAt)))
      .returning({ id: deliveries.id })
    if (!current || !recorded) return

    // An answer from the URL before says nothing about the new one.
    const health = current.url === url ? healthAfter(settings, current, tried, answer, now()) : {}
    await db.orm
      .update(webhooks)
      .set({ ...health, lastDelivery: toAttempt(tried) })
      .where(eq(webhooks.id, id))
    if (nextAttemptAt) await dispatcher.schedule(id, tried.event, nextAttemptAt, tried.attempt + 1)
    if ((health.state ?? current.state) === 'disabled') await dispatcher.hold(id)
    if (health.state === 'disabled') log.warn({ id, reason }, 'A failing webhook was disabled.')
    // A test that succeeds cuts a rest short.
    if (health.state === 'enabled' && Number(current.restsUntil) > Number(now())) await dispatcher.release(id)
  }

  const queue = context.jobs.define<string>('webhook', {
    concurrency: settings.WEBHOOK_MAX_CONCURRENT,
    perLane: 1,
    async run({ payload: id }) {
      if (!settings.WEBHOOKS_ENABLED) return new Date(now().getTime() + 10 * MINUTE_MS)
      const [due] = await db.orm
        .select({ delivery: deliveries, webhook: webhooks })
        .from(deliveries)
        .innerJoin(webhooks, eq(webhooks.id, deliveries.webhookId))
        .where(and(eq(deliveries.id, id), isNull(deliveries.attemptedAt)))
      // `release` queues again whatever a disabled webhook is owed.
      if (!due || due.webhook.state === 'disabled') return null
      const later = await busyUntil(due.webhook)
      if (!later) await dispatcher.attempt(due.webhook, due.delivery)
      return later ?? null
    },
  })

  const dispatcher: Dispatcher = {
    async schedule(webhookId, event, runAt = now(), attempt = 1) {
      const id = `dlv_${randomUUID()}`
      const [[row]] = await Promise.all([
        db.orm
          .insert(deliveries)
          .values({
            id,
            webhookId,
            event,
            attempt,
            outcome: 'pending',
            createdAt: now(),
            nextAttemptAt: runAt,
          })
          .returning(),
        queue.enqueue(id, { lane: webhookId, runAt }),
      ])
      return row as DeliveryRow
    },

    async attempt(webhook, delivery) {
      const attemptedAt = now()
      const answer = await post(context, webhook, delivery)
      const { outcome, status, reason } = answer
      countOne(context.tally.webhooks, outcome)
      const result = {
        outcome,
        status,
        reason,
        attemptedAt,
        durationMs: now().getTime() - attemptedAt.getTime(),
      }
      await db.transaction(() => record(webhook, { ...delivery, ...result }, answer))
      return toAttempt({ ...delivery, ...result })
    },

    async hold(webhookId) {
      await reschedule(webhookId, null)
    },

    async release(webhookId) {
      const owed = await reschedule(webhookId, now())
      await Promise.all(owed.map((id) => queue.enqueue(id, { lane: webhookId })))
    },
  }
  return dispatcher
}
