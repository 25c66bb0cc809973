import { setTimeout as sleep } from 'node:timers/promises'
import type { Context } from '../context.ts'
import { inboxAfter } from '../messages/inbox-order.ts'
import type { WaitRoom } from '../messages/wait-room.ts'
import { BATCH_MAILS, type Indexer, indexedTo } from './indexer.ts'

const QUIET_MS = 2000
const GLANCE_MS = 20
const IDLE_UTILIZATION = 0.1
// A code that someone is waiting for may arrive during a batch, and queues behind it.
const BATCH_BESIDE_WAITS = 5

const BEHIND = `select id from identities where removed_at is null and (
  select position from messages ${inboxAfter('identities.id', indexedTo('identities.id'), '1')}
  offset ${BATCH_MAILS - 1}) is not null`

/**
 * Indexes inboxes while the server is idle, so that a search has little to catch up on. Less than a batch is
 * left to the search: most inboxes get a code or two, and are never searched. Gives the function that stops it.
 */
export function indexWhenIdle(
  { db, hooks, log }: Context,
  indexer: Indexer,
  room: WaitRoom,
): () => Promise<void> {
  const stopping = new AbortController()
  const arrived = new Map<number, number>()
  const behind = new Set<number>()
  let lastArrival = 0
  let surveyed = false

  hooks.mailStored.push(async (stored) => {
    lastArrival = performance.now()
    for (const { recipient } of stored) {
      const count = (arrived.get(recipient.id) ?? 0) + 1
      arrived.set(recipient.id, count % BATCH_MAILS)
      if (count === BATCH_MAILS) behind.add(recipient.id)
    }
  })

  async function staysIdleFor(ms: number): Promise<boolean> {
    const before = performance.eventLoopUtilization()
    await sleep(ms, undefined, { signal: stopping.signal, ref: false })
    const { utilization } = performance.eventLoopUtilization(before)
    return utilization < IDLE_UTILIZATION && performance.now() - lastArrival > QUIET_MS
  }

  async function useIdleTime(): Promise<void> {
    if (!(await staysIdleFor(QUIET_MS))) return
    if (!surveyed) for (const { id } of await db.query<{ id: string }>(BEHIND)) behind.add(Number(id))
    surveyed = true
    for (const identityId of behind) {
      while (await indexer.step(identityId, room.parked() > 0 ? BATCH_BESIDE_WAITS : BATCH_MAILS))
        if (!(await staysIdleFor(GLANCE_MS))) return
      behind.delete(identityId)
    }
  }

  async function run(): Promise<void> {
    while (!stopping.signal.aborted) {
      await useIdleTime().catch((err: unknown) => {
        if (!stopping.signal.aborted) log.warn({ err }, 'Indexing mail for search failed. Trying again.')
      })
    }
  }

  const running = run()
  return () => {
    stopping.abort()
    return running
  }
}
