import { randomUUID } from 'node:crypto'
import type { Records } from '@openagentemail/policy'

const WINDOW_MS = 15 * 60_000
const MAX_PER_ADDRESS = 5
const MAX_OVERALL = 20

/** An attempt counts as failed until `succeed`, so guesses sent together cannot outrun the limit. */
export type Attempt =
  { locked: false; succeed(): Promise<unknown> } | { locked: true; retryAfterSeconds: number }

interface Failure {
  id: string
  address: string
  until: number
}

export function createLockout(now: () => number, records: Records): (address: string) => Promise<Attempt> {
  const failures = records<Failure[]>('login-failures', () => [])

  return async (address) => {
    const failure = { id: randomUUID(), address, until: now() + WINDOW_MS }
    let blocking: Failure | undefined
    await failures.edit((before) => {
      const all = before.filter(({ until }) => until > now())
      blocking = all.filter((other) => other.address === address).at(-MAX_PER_ADDRESS) ?? all.at(-MAX_OVERALL)
      return blocking ? all : [...all, failure]
    })
    if (blocking) return { locked: true, retryAfterSeconds: Math.ceil((blocking.until - now()) / 1000) }
    return { locked: false, succeed: () => failures.edit((all) => all.filter(({ id }) => id !== failure.id)) }
  }
}
