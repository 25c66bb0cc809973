import { randomUUID } from 'node:crypto'
import { type Call, type Caller, createRunner, type Mailbox, type Policy } from '@openagentemail/policy'
import { ApiError, eventStream, type ParsedInputOf, type StreamEvent } from '@openagentemail/tool-schema'
import { accessTopic } from '../access/topics.ts'
import type { Context } from '../context.ts'
import { guardedBy } from '../failures.ts'
import { ARRIVALS_TOPIC, inboxTopic } from '../messages/topics.ts'
import { eventsAfter, lastPosition, sourcesFor } from './sources.ts'

const HEARTBEAT_MS = 15_000

export interface Follower {
  /** Asked again before each batch, so that a credential withdrawn or narrowed meanwhile gets nothing. */
  authenticate(): Promise<Caller>
  /** Gets no events as a heartbeat. Nothing more is read until it resolves. */
  send(events: StreamEvent[]): Promise<void>
  signal: AbortSignal
  ip?: string
}

/** Only ever rejects: with a refusal, or when the follower has gone, lost its access, or the server stops. */
export type EventStream = (input: unknown, follower: Follower) => Promise<never>

interface Admission {
  caller: Caller
  named: Mailbox | undefined
  lastEventId: string | undefined
}

function childrenTopic(parentId: number): string {
  return `children:${parentId}`
}

/** Only what concerns a stream wakes it, so idle streams cost other inboxes' mail nothing. */
function topicsOf({ caller, named }: Admission): string[] {
  if (named) return [inboxTopic(named.id)]
  if (caller.kind === 'admin') return [ARRIVALS_TOPIC]
  if (caller.kind !== 'identity') return []
  return [inboxTopic(caller.mailbox.id), childrenTopic(caller.mailbox.id)]
}

export function createEventStream(context: Context, policy: Policy): { follow: EventStream; open(): number } {
  const { db, hooks, settings } = context
  const open = new Set<Admission>()

  hooks.mailStored.push(async (stored) => {
    for (const { recipient } of stored)
      if (recipient.parentId) await db.publish(childrenTopic(recipient.parentId))
  })

  const run = createRunner<[]>(
    {
      [eventStream.name]: async (
        { address, lastEventId }: ParsedInputOf<typeof eventStream>,
        { caller, mailbox }: Call,
      ): Promise<Admission> => ({ caller, named: address ? mailbox : undefined, lastEventId }),
    },
    policy,
  )

  function requireRoom({ caller }: Admission): void {
    const own = caller.kind === 'admin' ? [] : [...open].filter((other) => other.caller.key === caller.key)
    const isFull = (count: number, limit: number): boolean => limit > 0 && count >= limit
    if (
      isFull(open.size, settings.MAX_EVENT_STREAMS) ||
      isFull(own.length, settings.MAX_EVENT_STREAMS_PER_TOKEN)
    )
      throw new ApiError(
        'too_many_streams',
        'Too many event streams are open. Close one, or try again in 5 s.',
        {
          retryAfterSec: 5,
        },
      )
  }

  const follow: EventStream = guardedBy(context.log)(
    async (input, { authenticate, send, signal, ip }): Promise<never> => {
      // Opening counts against the REST limit. The checks that follow are our own doing, and do not.
      const admit = async (via: 'rest' | 'library'): Promise<Admission> =>
        (await run(await authenticate(), eventStream, input, { via, ip })) as Admission
      const admission = await admit('rest')
      requireRoom(admission)
      open.add(admission)
      const topic = `stream:${randomUUID()}`
      const subscriptions = [...topicsOf(admission), accessTopic(admission.caller.key)].map((source) =>
        db.signals.subscribe(source, () => db.signals.wake(topic)),
      )
      const sources = sourcesFor(context, admission.caller, admission.named)
      try {
        let position = Math.min(await lastPosition(sources), Number(admission.lastEventId ?? Infinity))
        await send([{ type: 'ready', id: String(position), data: {} }])
        for (;;) {
          const events = await db.signals.until({ topic, timeoutMs: HEARTBEAT_MS, signal }, async () => {
            const next = await eventsAfter(sources, position)
            // After the read, so that nothing which came after a revocation can be in it.
            await admit('library')
            position = next.position
            return next.events.length > 0 ? next.events : undefined
          })
          await send(events ?? [])
        }
      } finally {
        open.delete(admission)
        for (const unsubscribe of subscriptions) unsubscribe()
      }
    },
  )
  return { follow, open: () => open.size }
}
