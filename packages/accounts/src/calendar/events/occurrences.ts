import { type ClockTime, DAY, floorTo, instantOf, type Span, wallOf, type Zone } from '../time/clock-time.ts'
import { type Effort, expandRule } from '../time/expand-rule.ts'
import { lastWall } from '../time/rule.ts'
import {
  type Entry,
  type Length,
  type Master,
  type Override,
  repeats,
  type Series,
  type Timing,
} from './series.ts'

const MAX_OCCURRENCES = 20_000
const MAX_YEARS = 10_000

/** The zones in which times that have none are read. */
export interface Viewpoint {
  floating: Zone
  dates: Zone
}

export interface Occurrence extends Span {
  entry: Entry
  /** The start that it has in its series before any override. Null if the event does not repeat. */
  id: number | null
}

export function zoneOf(time: ClockTime, view: Viewpoint): Zone {
  return time.zone ?? (time.isDate ? view.dates : view.floating)
}

/** The start that an EXDATE, RDATE or RECURRENCE-ID means, even if it is not of the same type as DTSTART. */
export function idOf(time: ClockTime, first: ClockTime, view: Viewpoint): number {
  const zone = zoneOf(first, view)
  if (!first.isDate && !time.isDate) return instantOf(time.wall, time.zone ?? zone)
  return instantOf(floorTo(time.wall, DAY) + first.wall - floorTo(first.wall, DAY), zone)
}

export function overrideId({ master }: Series, { replaces }: Override, view: Viewpoint): number {
  return idOf(replaces, master?.start ?? replaces, view)
}

function lengthOf({ start, end }: Timing, view: Viewpoint): Length {
  const zone = zoneOf(start, view)
  let length = end as Length
  if ('wall' in end) {
    length = start.isDate
      ? { days: Math.ceil((end.wall - start.wall) / DAY), exact: 0 }
      : { days: 0, exact: instantOf(end.wall, end.zone ?? zone) - instantOf(start.wall, zone) }
  }
  if (length.days < 0 || length.exact < 0) throw new Error('It ends before it starts.')
  if (length.days + length.exact / DAY > MAX_YEARS * 366) throw new Error(`It lasts over ${MAX_YEARS} years.`)
  return start.isDate && length.days + length.exact === 0 ? { days: 1, exact: 0 } : length
}

function spanFrom(start: number, { days, exact }: Length, zone: Zone): Span {
  return { start, end: (days ? instantOf(wallOf(start, zone) + days * DAY, zone) : start) + exact }
}

export function spanOf(timing: Timing, view: Viewpoint): Span {
  const zone = zoneOf(timing.start, view)
  return spanFrom(instantOf(timing.start.wall, zone), lengthOf(timing, view), zone)
}

/** The ids that the master gives, with the length of those that have their own. Rules stay near `near`. */
function idsOf(master: Master, near: Span, view: Viewpoint, effort: Effort): Map<number, Length | undefined> {
  const zone = zoneOf(master.start, view)
  const wallsAround = (instant: number): number[] =>
    [-DAY, DAY].map((shift) => instant + zone.offsetAt(instant + shift))
  const ids = new Map<number, Length | undefined>([[instantOf(master.start.wall, zone), undefined]])
  for (const rule of master.rules) {
    const from = Math.min(...wallsAround(near.start))
    const to = Math.min(Math.max(...wallsAround(near.end)), lastWall(rule, zone))
    for (const wall of expandRule(rule, master.start.wall, from, to, effort)) {
      ids.set(instantOf(master.start.isDate ? floorTo(wall, DAY) : wall, zone), undefined)
      if (ids.size > MAX_OCCURRENCES) {
        throw new Error(`It occurs over ${MAX_OCCURRENCES} times in this range. Ask for a shorter one.`)
      }
    }
  }
  for (const { start, end } of master.added) {
    ids.set(idOf(start, master.start, view), end && lengthOf({ start, end }, view))
  }
  for (const time of master.excluded) ids.delete(idOf(time, master.start, view))
  effort.spend(master.added.length + master.excluded.length)
  return ids
}

/** A THISANDFUTURE override takes over from the master, and moves the later occurrences as it was moved. */
function* generated(
  series: Series,
  master: Master,
  range: Span,
  view: Viewpoint,
  effort: Effort,
): Generator<Occurrence> {
  const zone = zoneOf(master.start, view)
  const stages = [
    { entry: master as Entry, from: -Infinity, shift: 0 },
    ...series.overrides
      .filter(({ andFuture }) => andFuture)
      .map((entry) => {
        const from = overrideId(series, entry, view)
        return { entry, from, shift: wallOf(spanOf(entry, view).start, zone) - wallOf(from, zone) }
      })
      .sort((a, b) => a.from - b.from),
  ]
  for (const [index, { entry, from, shift }] of stages.entries()) {
    const length = lengthOf(entry, view)
    // What is counted on the clock can be off by a change of offset.
    const slack = shift || length.days ? DAY : 0
    const near = {
      start: range.start - shift - length.days * DAY - length.exact - slack,
      end: range.end - shift + slack,
    }
    for (const [id, ownLength] of idsOf(master, near, view, effort)) {
      if (id < from || id >= (stages[index + 1]?.from ?? Infinity)) continue
      const start = shift ? instantOf(wallOf(id, zone) + shift, zone) : id
      yield { ...spanFrom(start, ownLength ?? length, zone), entry, id }
    }
  }
}

/** The occurrences that overlap the range. One without length counts if it starts there (RFC 4791 §9.9). */
export function occurrences(series: Series, range: Span, view: Viewpoint, effort: Effort): Occurrence[] {
  const { master, overrides } = series
  const found: Occurrence[] = overrides.map((entry) => ({
    ...spanOf(entry, view),
    entry,
    id: overrideId(series, entry, view),
  }))
  if (master && !repeats(series)) found.push({ ...spanOf(master, view), entry: master, id: null })
  else if (master) {
    const replaced = new Set(found.map(({ id }) => id))
    for (const each of generated(series, master, range, view, effort))
      if (!replaced.has(each.id)) found.push(each)
  }
  return found.filter(({ start, end }) => start < range.end && (end > range.start || start >= range.start))
}
