const WINDOW_MS = 15 * 60_000
const MAX_PER_ADDRESS = 5
const MAX_OVERALL = 20

/** An attempt counts as failed until `succeed`, so guesses sent together cannot outrun the limit. */
export type Attempt = { locked: false; succeed(): void } | { locked: true; retryAfterSeconds: number }

export function createLockout(now: () => number): (address: string) => Attempt {
  const failures = new Set<{ address: string; until: number }>()

  return (address) => {
    for (const failure of failures) if (failure.until <= now()) failures.delete(failure)
    const all = [...failures]
    const own = all.filter((failure) => failure.address === address)
    const blocking = own.at(-MAX_PER_ADDRESS) ?? all.at(-MAX_OVERALL)
    if (blocking) return { locked: true, retryAfterSeconds: Math.ceil((blocking.until - now()) / 1000) }
    const failure = { address, until: now() + WINDOW_MS }
    failures.add(failure)
    return { locked: false, succeed: () => failures.delete(failure) }
  }
}
