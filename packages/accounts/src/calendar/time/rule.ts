import { type ClockTime, DAY, parseClockTime, wallOf, type Zone } from './clock-time.ts'

const FREQUENCIES = ['SECONDLY', 'MINUTELY', 'HOURLY', 'DAILY', 'WEEKLY', 'MONTHLY', 'YEARLY'] as const
export const WEEKDAYS = ['SU', 'MO', 'TU', 'WE', 'TH', 'FR', 'SA']

const NUMBER_LISTS = [
  'bysecond',
  'byminute',
  'byhour',
  'bymonthday',
  'byyearday',
  'byweekno',
  'bymonth',
  'bysetpos',
] as const

/** An RRULE (RFC 5545 §3.3.10). Weekdays count from Sunday, 0. */
export interface Rule extends Partial<Record<(typeof NUMBER_LISTS)[number], number[]>> {
  freq: (typeof FREQUENCIES)[number]
  interval: number
  count: number
  until?: ClockTime
  weekStart: number
  /** `nth` is 0 for every such weekday, and negative from the end. */
  byday?: Array<{ weekday: number; nth: number }>
}

/** From the parts as ical.js gives them, having checked their ranges. */
export function readRule(parts: Record<string, unknown>): Rule {
  const freq = FREQUENCIES.find((known) => known === parts.freq)
  if (!freq) throw new Error('Its RRULE has no FREQ.')
  if (/^(?!gregorian)/i.test(String(parts.rscale ?? 'gregorian')) || /ward$/i.test(String(parts.skip))) {
    throw new Error('Its RRULE uses RSCALE, which is not supported.')
  }
  const rule: Rule = {
    freq,
    interval: Number(parts.interval) || 1,
    count: Number(parts.count) > 0 ? Number(parts.count) : Infinity,
    // ical.js counts from Sunday, 1.
    weekStart: Number(parts.wkst ?? 2) - 1,
  }
  for (const name of NUMBER_LISTS) {
    if (name in parts) rule[name] = [...new Set([parts[name]].flat().map(Number))].sort((a, b) => a - b)
  }
  if (parts.byday) {
    rule.byday = [...new Set([parts.byday].flat().map(String))].map((day) => ({
      weekday: WEEKDAYS.indexOf(day.slice(-2)),
      nth: Number(day.slice(0, -2)),
    }))
  }
  if (parts.until) {
    rule.until = parseClockTime(String(parts.until))
    if (!rule.until) throw new Error('The UNTIL of its RRULE is not a date or time.')
  }
  return rule
}

/** The last wall time that UNTIL allows, for a series in this zone. */
export function lastWall({ until }: Rule, zone: Zone): number {
  if (!until) return Infinity
  if (until.isDate) return until.wall + DAY - 1
  return until.zone ? wallOf(until.wall, zone) : until.wall
}
