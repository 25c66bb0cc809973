import type { Caller } from '@openagentemail/policy'
import { ApiError } from '@openagentemail/tool-schema'

const HOUR_MS = 3_600_000

/** Counts a send before it starts, so that parallel sends cannot pass the limit. The result takes it back. */
export type CountSend = (caller: Caller) => () => void

export function createSendRate(now: () => Date): CountSend {
  const sendsBy = new Map<string, Set<{ at: number }>>()
  return (caller) => {
    const limit = caller.kind === 'account' ? caller.rights.sendsPerHour : undefined
    if (limit === undefined) return () => {}
    const send = { at: now().getTime() }
    const sends = sendsBy.get(caller.key) ?? new Set()
    for (const earlier of sends) if (earlier.at <= send.at - HOUR_MS) sends.delete(earlier)
    if (sends.size >= limit) {
      const [oldest = send] = sends
      const retryAfterSec = Math.ceil((oldest.at + HOUR_MS - send.at) / 1000)
      const message = `Your token may send ${limit} messages an hour. Try again in ${retryAfterSec} s, or save a draft.`
      throw new ApiError('rate_limited', message, { limit, retryAfterSec })
    }
    sendsBy.set(caller.key, sends.add(send))
    return () => sends.delete(send)
  }
}
