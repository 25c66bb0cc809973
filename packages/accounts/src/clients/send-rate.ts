import type { Caller, Records } from '@openagentemail/policy'
import { ApiError } from '@openagentemail/tool-schema'

const HOUR_MS = 3_600_000

/** Counts a send before it starts, so that parallel sends cannot pass the limit. The result takes it back. */
export type CountSend = (caller: Caller) => Promise<() => Promise<unknown>>

export function createSendRate(now: () => Date, records: Records): CountSend {
  return async (caller) => {
    const limit = caller.kind === 'account' ? caller.rights.sendsPerHour : undefined
    if (limit === undefined) return async () => {}
    const at = now().getTime()
    const sendTimes = records<number[]>(`account-sends ${caller.key}`, () => [])
    await sendTimes.edit((times) => {
      const recent = times.filter((time) => time > at - HOUR_MS)
      if (recent.length < limit) return [...recent, at]
      const [oldest = at] = recent
      const retryAfterSec = Math.ceil((oldest + HOUR_MS - at) / 1000)
      const message = `Your token may send ${limit} messages an hour. Try again in ${retryAfterSec} s, or save a draft.`
      throw new ApiError('rate_limited', message, { limit, retryAfterSec })
    })
    return () =>
      sendTimes.edit((times) => {
        const own = times.indexOf(at)
        return times.filter((_, index) => index !== own)
      })
  }
}
