import { setTimeout as sleep } from 'node:timers/promises'
import { ApiError } from '@openagentemail/tool-schema'
import { isOutage } from './errors.ts'

const RECHECK_GAP_MS = 10
const OUTAGE_RETRY_MS = 2000

export interface Watch {
  topic: string
  timeoutMs: number
  signal?: AbortSignal | undefined
}

/** Wake-ups that carry no data: whoever is woken asks the database what changed. */
export class Signals {
  readonly #listeners = new Map<string, Set<() => void>>()
  readonly #watchers = new Set<() => void>()
  #closed = false

  /** Hears only what was really published, and may miss some. For a listener that acts without looking. */
  subscribe(topic: string, listener: () => void): () => void {
    const listeners = this.#listeners.getOrInsertComputed(topic, () => new Set()).add(listener)
    return () => {
      if (listeners.delete(listener) && listeners.size === 0) this.#listeners.delete(topic)
    }
  }

  /** Like `subscribe`, and is also woken whenever a wake-up may have been lost. */
  watch(topic: string, look: () => void): () => void {
    const unsubscribe = this.subscribe(topic, look)
    this.#watchers.add(look)
    return () => {
      unsubscribe()
      this.#watchers.delete(look)
    }
  }

  wake(topic: string): void {
    for (const listener of this.#listeners.get(topic) ?? []) listener()
  }

  wakeWatchers(): void {
    for (const look of this.#watchers) look()
  }

  /** Wakes the watchers in turn until `close`, slowly, so that thousands of parked waits make no burst of queries. */
  async recheck(everyMs: number): Promise<void> {
    while (!this.#closed) {
      await sleep(everyMs, undefined, { ref: false })
      for (const look of [...this.#watchers]) {
        if (this.#closed || !this.#watchers.has(look)) continue
        look()
        await sleep(RECHECK_GAP_MS, undefined, { ref: false })
      }
    }
  }

  /** Ends every watch, now and later, with `unavailable`. */
  close(): void {
    this.#closed = true
    this.wakeWatchers()
  }

  /**
   * Runs `probe` now, at each wake-up and at the deadline, until it finds something. An outage of the database
   * fails it only at the deadline, so a probe that failed must be safe to repeat.
   */
  async until<Found>(
    { topic, timeoutMs, signal }: Watch,
    probe: () => Promise<Found | undefined>,
  ): Promise<Found | undefined> {
    let woken = false
    let expired = false
    let resume = (): void => {}
    const wake = (): void => {
      woken = true
      resume()
    }
    // Subscribed before the first probe, so that a commit during a probe is not missed.
    const unsubscribe = this.watch(topic, wake)
    const timer = setTimeout(() => {
      expired = true
      wake()
    }, timeoutMs)
    let retry: NodeJS.Timeout | undefined
    signal?.addEventListener('abort', wake)
    try {
      for (;;) {
        if (signal?.aborted) throw callerGone()
        if (this.#closed)
          throw new ApiError('unavailable', 'The server is stopping. Call again.', { retryAfterSec: 1 })
        woken = false
        const last = expired
        const found = await probe().catch((error: unknown) => {
          if (last || !isOutage(error)) throw error
          clearTimeout(retry)
          retry = setTimeout(wake, OUTAGE_RETRY_MS)
          return undefined
        })
        if (found !== undefined || last) return found
        if (!woken) {
          await new Promise<void>((resolve) => {
            resume = resolve
          })
        }
      }
    } finally {
      unsubscribe()
      clearTimeout(timer)
      clearTimeout(retry)
      signal?.removeEventListener('abort', wake)
    }
  }
}

export function callerGone(): ApiError {
  return new ApiError(
    'client_disconnected',
    'The call was cancelled, and used nothing up. Call again if you still want it.',
  )
}
