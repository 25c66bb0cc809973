import { DAY, floorTo, HOUR, MINUTE, SECOND, type Span } from './clock-time.ts'
import type { Rule } from './rule.ts'
import { allowsDay, firstWeekOf, startOfWeek, weekYearOf, withImpliedDays } from './rule-days.ts'

const MAX_STEPS = 500_000

/** Counts the work done for one item, and stops a rule that asks for too much. */
export class Effort {
  steps = 0

  spend(steps: number): void {
    this.steps += steps
    if (this.steps > MAX_STEPS) throw new Error(`Its rule takes over ${MAX_STEPS} steps to work out.`)
  }
}

/** The seconds, days, months or years of a frequency, numbered so that a series can be entered anywhere. */
interface Periods {
  indexOf(wall: number): number
  startOf(index: number): number
}

const LENGTHS = { SECONDLY: SECOND, MINUTELY: MINUTE, HOURLY: HOUR, DAILY: DAY, WEEKLY: 7 * DAY }

function periodsOf({ freq, weekStart, byweekno }: Rule): Periods {
  if (freq === 'YEARLY' && byweekno) {
    return { indexOf: (wall) => weekYearOf(wall, weekStart), startOf: (year) => firstWeekOf(year, weekStart) }
  }
  if (freq === 'YEARLY' || freq === 'MONTHLY') {
    const months = freq === 'YEARLY' ? 12 : 1
    const monthOf = (date: Date): number => (date.getUTCFullYear() - 1970) * 12 + date.getUTCMonth()
    return {
      indexOf: (wall) => Math.floor(monthOf(new Date(wall)) / months),
      startOf: (index) => Date.UTC(1970, index * months),
    }
  }
  const origin = freq === 'WEEKLY' ? startOfWeek(0, weekStart) : 0
  return {
    indexOf: (wall) => Math.floor((wall - origin) / LENGTHS[freq]),
    startOf: (index) => origin + index * LENGTHS[freq],
  }
}

const CLOCK_PARTS = [
  { part: 'byhour', unit: HOUR, range: 24 },
  { part: 'byminute', unit: MINUTE, range: 60 },
  { part: 'bysecond', unit: SECOND, range: 60 },
] as const

/** A part of the clock that the period fixes is a filter. A finer one multiplies the occurrences. */
function timesOfDay(rule: Rule, first: number, period: Span): number[] {
  let times = [0]
  for (const { part, unit, range } of CLOCK_PARTS) {
    const read = (wall: number): number => Math.floor((wall - floorTo(wall, unit * range)) / unit)
    const values =
      period.end - period.start <= unit
        ? [read(period.start)].filter((value) => rule[part]?.includes(value) ?? true)
        : (rule[part] ?? [read(first)])
    times = times.flatMap((time) => values.map((value) => time + value * unit))
  }
  return times
}

function wallsIn(period: Span, rule: Rule, first: number, effort: Effort): number[] {
  const days: number[] = []
  for (let day = floorTo(period.start, DAY); day < period.end; day += DAY) {
    if (allowsDay(rule, day)) days.push(day)
  }
  const times = days.length > 0 ? timesOfDay(rule, first, period) : []
  const { bysetpos } = rule
  effort.spend(
    Math.ceil((period.end - period.start) / DAY) + days.length * times.length + (bysetpos?.length ?? 0),
  )
  const walls = days.flatMap((day) => times.map((time) => day + time))
  if (!bysetpos) return walls
  const chosen = bysetpos.flatMap((nth) => walls.at(nth > 0 ? nth - 1 : nth) ?? [])
  return [...new Set(chosen)].sort((a, b) => a - b)
}

/** The wall times after `first` that a rule gives, from `from` to `to` inclusive. The caller applies UNTIL. */
export function* expandRule(
  given: Rule,
  first: number,
  from: number,
  to: number,
  effort: Effort,
): Generator<number> {
  const rule = withImpliedDays(given, first)
  const { indexOf, startOf } = periodsOf(rule)
  let index = indexOf(first)
  // Only COUNT makes earlier occurrences matter.
  if (rule.count === Infinity) index += Math.max(0, floorTo(indexOf(from) - index, rule.interval))
  let remaining = rule.count - 1
  for (; remaining > 0 && startOf(index) <= to; index += rule.interval) {
    for (const wall of wallsIn({ start: startOf(index), end: startOf(index + 1) }, rule, first, effort)) {
      if (wall <= first) continue
      if (wall > to || remaining-- === 0) return
      if (wall >= from) yield wall
    }
  }
}
