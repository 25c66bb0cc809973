import { ApiError } from '@openagentemail/tool-schema'
import type { DraftRow } from './tables.ts'

const CLOCK_SLACK_MS = 300_000
const FURTHEST_DAYS = 366

export type Course = Pick<DraftRow, 'status' | 'reason'>

/** How a mail must wait. Undefined: it goes now. */
export function courseOf(holdFor: string | undefined, sendAt: Date | null, now: Date): Course | undefined {
  if (holdFor) return { status: 'held', reason: holdFor }
  return sendAt && sendAt > now ? { status: 'scheduled', reason: null } : undefined
}

/** A time long past is refused: a model that is wrong about the date did not mean "now". */
export function sendTimeOf(typed: string | undefined, now: Date): Date | null {
  if (typed === undefined || typed === 'now') return null
  const ahead = Date.parse(typed) - now.getTime()
  if (ahead >= -CLOCK_SLACK_MS && ahead <= FURTHEST_DAYS * 86_400_000) return new Date(typed)
  throw new ApiError(
    'invalid_request',
    `sendAt: must be within the next ${FURTHEST_DAYS} days. It is now ${now.toISOString()}.`,
  )
}
