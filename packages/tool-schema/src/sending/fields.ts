import * as v from 'valibot'
import { address, described, line, text } from '../fields.ts'

export const MAX_RECIPIENTS = 50
const MAX_BODY_LENGTH = 1_000_000
const INSTANT = /^(\d{4}-\d\d-\d\d)T\d\d:\d\d(?::\d\d(?:\.\d+)?)?(?:Z|[+-]\d\d:\d\d)$/

export const addresses = v.pipe(
  v.array(address),
  v.maxLength(MAX_RECIPIENTS, `must hold at most ${MAX_RECIPIENTS}`),
)
export const subject = line(0, 998)
export const body = text(0, MAX_BODY_LENGTH)
export const sendId = text(1, 64)

function isInstant(typed: string): boolean {
  const day = INSTANT.exec(typed)?.[1]
  // Date reads 30 February as a day in March.
  return day !== undefined && !Number.isNaN(Date.parse(typed)) && new Date(day).toISOString().startsWith(day)
}

export const sendAt = described(
  v.pipe(
    v.string(),
    v.check(
      (typed) => typed === 'now' || isInstant(typed),
      'must be a time with its offset, such as 2030-01-31T09:00:00+01:00, or now',
    ),
  ),
  'When to send: ISO 8601 with an offset, or "now".',
)
