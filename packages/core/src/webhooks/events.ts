import { and, eq, ne, sql } from 'drizzle-orm'
import type { Context } from '../context.ts'
import type { Dispatcher } from './dispatcher.ts'
import { approvalEvent, mailEvent, scoped } from './payload.ts'
import { type WebhookEvent, webhooks } from './tables.ts'

/** Published by whatever adds a webhook. */
export const WEBHOOKS_TOPIC = 'webhooks'

interface Cause {
  identityId: number
  /** Called only if a webhook wants it. */
  event(): WebhookEvent
}

/** Writes each event in the transaction of its cause, so that no downtime can come between the two. */
export function raiseEvents({ db, hooks, settings, now }: Context, dispatcher: Dispatcher): void {
  const listening = db.orm
    .select({ id: webhooks.id, identityId: webhooks.identityId, contentScope: webhooks.contentScope })
    .from(webhooks)
    .where(
      and(
        eq(webhooks.identityId, sql`any(${sql.placeholder('identityIds')})`),
        ne(webhooks.state, 'disabled'),
        sql`${sql.placeholder('type')} = any(${webhooks.events})`,
      ),
    )
    // A webhook deleted before this transaction ends would fail the mail on a foreign key.
    .for('key share')
    .prepare('listening_webhooks')

  let subscribers: Set<number> | undefined
  db.signals.watch(WEBHOOKS_TOPIC, () => {
    subscribers = undefined
  })

  /** Alone on the database, we know who has no webhook without asking. News from a replica could come late. */
  async function mayHaveWebhooks(causes: Cause[]): Promise<Cause[]> {
    if (db.shared) return causes
    subscribers ??= new Set(
      (await db.orm.selectDistinct({ id: webhooks.identityId }).from(webhooks)).map(({ id }) => id),
    )
    return causes.filter(({ identityId }) => subscribers?.has(identityId))
  }

  async function raise(type: WebhookEvent['type'], all: Cause[]): Promise<void> {
    const causes = await mayHaveWebhooks(all)
    if (causes.length === 0) return
    const found = await listening.execute({ type, identityIds: causes.map(({ identityId }) => identityId) })
    await Promise.all(
      causes.flatMap((cause) => {
        const own = found.filter(({ identityId }) => identityId === cause.identityId)
        if (own.length === 0) return []
        const event = cause.event()
        return own.map((webhook) => dispatcher.schedule(webhook.id, scoped(event, webhook)))
      }),
    )
  }

  hooks.mailStored.push((stored) =>
    raise(
      'mail.received',
      stored
        .filter(({ arrival }) => !arrival.quiet)
        .map((mail) => ({ identityId: mail.recipient.id, event: () => mailEvent(mail, now()) })),
    ),
  )
  hooks.approvalRequested.push((request) =>
    raise('approval.requested', [
      { identityId: request.reviewer.id, event: () => approvalEvent(request, settings, now()) },
    ]),
  )
}
