import type { Call } from '@openagentemail/policy'
import { ApiError } from '@openagentemail/tool-schema'
import { accessTopic } from '../access/topics.ts'
import type { Context } from '../context.ts'

export interface WaitRoom {
  /**
   * Parks a call until `probe` finds something, or the time, cut to the server's limit, is up. Access is
   * checked again at each wake-up, so a token revoked meanwhile gets nothing.
   */
  park<Found>(
    call: Call,
    wait: { topic: string; timeoutSec?: number },
    probe: () => Promise<Found | undefined>,
  ): Promise<Found | undefined>
  parked(): number
}

export function createWaitRoom({ db, settings }: Context): WaitRoom {
  const parkedBy = new Map<string, number>()
  let parked = 0

  function requireRoom({ caller }: Call): void {
    const isFull = (count: number, limit: number): boolean => limit > 0 && count >= limit
    const own = caller.kind === 'admin' ? 0 : (parkedBy.get(caller.key) ?? 0)
    if (isFull(parked, settings.MAX_WAITS) || isFull(own, settings.MAX_WAITS_PER_TOKEN)) {
      throw new ApiError('too_many_waits', 'Too many waits are open at once. Try again in 5 s.', {
        retryAfterSec: 5,
      })
    }
  }

  function count(key: string, change: number): void {
    parked += change
    const own = (parkedBy.get(key) ?? 0) + change
    if (own > 0) parkedBy.set(key, own)
    else parkedBy.delete(key)
  }

  return {
    parked: () => parked,
    async park(call, { topic, timeoutSec = Number.POSITIVE_INFINITY }, probe) {
      call.notes.waitTimeoutSec = Math.min(timeoutSec, settings.MCP_MAX_WAIT_SECONDS)
      requireRoom(call)
      count(call.caller.key, 1)
      let justAuthorised = true
      const unsubscribe = db.signals.subscribe(accessTopic(call.caller.key), () => db.signals.wake(topic))
      try {
        const watch = { topic, timeoutMs: call.notes.waitTimeoutSec * 1000, signal: call.signal() }
        return await db.signals.until(watch, async () => {
          const confirming = justAuthorised || call.confirmAccess()
          justAuthorised = false
          const [found] = await Promise.all([probe(), confirming])
          return found
        })
      } finally {
        unsubscribe()
        count(call.caller.key, -1)
      }
    },
  }
}
