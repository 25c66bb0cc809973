import { DAY, floorTo, instantOf, type Span, wallOf } from '../time/clock-time.ts'
import { invalid } from '../time/given-time.ts'
import { WEEKDAYS } from '../time/rule.ts'
import { clockTimeOf, formatClockTime, properties, replace } from './jcal.ts'
import { idOf, overrideId, spanOf } from './occurrences.ts'
import { notationOf, type OpenEvent } from './open-event.ts'
import type { Master } from './series.ts'
import { notated, raiseSequence, writeSpan } from './write-event.ts'

const CANNOT_MOVE =
  'This series’ rule names its own days or hours, so it cannot be moved like that. Move single occurrences, or change the rule in a calendar program.'

function moveRuleDays(parts: Record<string, unknown>, days: number): void {
  const named = Object.keys(parts).filter((name) => name.startsWith('by'))
  if (named.some((name) => /hour|minute|second/.test(name))) throw invalid(CANNOT_MOVE)
  if (days === 0 || named.length === 0) return
  if (parts.freq !== 'WEEKLY' || named.join() !== 'byday') throw invalid(CANNOT_MOVE)
  const later = (weekday: number): number => (((weekday + days) % 7) + 7) % 7
  parts.byday = [parts.byday].flat().map((day) => WEEKDAYS[later(WEEKDAYS.indexOf(String(day)))])
  // The weeks move along, or a fortnightly day that crosses into the next week would be skipped.
  if (Number(parts.interval) > 1) parts.wkst = later(Number(parts.wkst ?? 2) - 1) + 1
}

/** Moves every occurrence on the clock as the one with this id moves, and the exceptions with them. */
export function moveSeries(open: OpenEvent, master: Master, id: number, to: Span): void {
  const { series, view } = open
  const event = open.componentOf(master)
  const notation = notationOf(open, master)
  const zone = notation.readIn
  const shift = wallOf(to.start, zone) - wallOf(id, zone)
  const moved = (instant: number): number => instantOf(wallOf(instant, zone) + shift, zone)
  const spanAt = (start: number): Span => ({ start, end: start + to.end - to.start })
  const days = (floorTo(master.start.wall + shift, DAY) - floorTo(master.start.wall, DAY)) / DAY
  const first = spanOf(master, view)

  for (const [, , , value] of shift ? properties(event, 'rrule') : []) {
    const parts = value as Record<string, unknown>
    moveRuleDays(parts, days)
    // Months differ in length, so a move into another month, or past the 28th, is no one shift for all.
    const [before, after] = [new Date(master.start.wall), new Date(master.start.wall + shift)]
    const lateInMonth = Math.max(before.getUTCDate(), after.getUTCDate()) > 28
    const uneven = lateInMonth || before.getUTCMonth() !== after.getUTCMonth()
    if (days && uneven && (parts.freq === 'MONTHLY' || parts.freq === 'YEARLY')) throw invalid(CANNOT_MOVE)
    if (!parts.until) continue
    const until = clockTimeOf('until', parts.until)
    const wall = until.zone ? moved(until.wall) : until.wall + (until.isDate ? days * DAY : shift)
    parts.until = formatClockTime({ ...until, wall })
  }
  if (master.added.some(({ end }) => end)) throw invalid(CANNOT_MOVE)
  const lists = { rdate: master.added.map(({ start }) => start), exdate: master.excluded }
  for (const [name, times] of Object.entries(lists)) {
    replace(
      event,
      name,
      ...times.map((time) => notated(name, moved(idOf(time, master.start, view)), notation)),
    )
  }
  writeSpan(event, spanAt(moved(first.start)), notation)
  raiseSequence(event)

  for (const override of series.overrides) {
    const component = open.componentOf(override)
    const replaced = overrideId(series, override, view)
    const own = spanOf(override, view)
    replace(component, 'recurrence-id', notated('recurrence-id', moved(replaced), notation))
    // One that was given a time of its own keeps it.
    const follows = own.start === replaced && own.end - own.start === first.end - first.start
    if (follows || replaced === id) writeSpan(component, spanAt(moved(replaced)), notation)
    raiseSequence(component)
  }
}
