import { setTimeout as sleep } from 'node:timers/promises'

export interface BackOff {
  /** The next delay in milliseconds: each is about twice the last, up to `maxMs`. */
  next(): number
  /** Sleeps for the next delay, or until the signal aborts. Never rejects. */
  wait(signal?: AbortSignal): Promise<void>
  /** Call once a connection has proved to work. */
  reset(): void
}

interface BackOffOptions {
  firstMs?: number
  maxMs?: number
  random?: () => number
}

export function createBackOff({
  firstMs = 250,
  maxMs = 30_000,
  random = Math.random,
}: BackOffOptions = {}): BackOff {
  let failures = 0
  // Shortened by up to half, so that clients dropped together do not return together.
  const next = (): number => Math.round(Math.min(firstMs * 2 ** failures++, maxMs) * (1 - random() / 2))
  return {
    next,
    wait: (signal) => sleep(next(), undefined, { signal }).catch(() => {}),
    reset() {
      failures = 0
    },
  }
}
