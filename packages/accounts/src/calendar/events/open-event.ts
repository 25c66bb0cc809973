import { ApiError } from '@openagentemail/tool-schema'
import { Effort } from '../time/expand-rule.ts'
import { givenInstant, invalid } from '../time/given-time.ts'
import type { Zones } from '../time/zones.ts'
import { type Component, children, parseCalendar, property, type ZoneNamed } from './jcal.ts'
import { type Occurrence, occurrences, overrideId, spanOf, type Viewpoint, zoneOf } from './occurrences.ts'
import { type Entry, readSeries, repeats, type Series } from './series.ts'
import type { Notation } from './write-event.ts'

export interface Scope {
  recurrence_id?: string
  whole_series?: boolean
}

/** An item that is about to be changed: what it means, beside what it says. */
export interface OpenEvent {
  root: Component
  series: Series
  view: Viewpoint
  zoneNamed: ZoneNamed
  componentOf(entry: Entry): Component
}

export function openEvent(text: string, zones: Zones, view: Viewpoint): OpenEvent {
  try {
    const root = parseCalendar(text)
    const zoneNamed = zones.within(root)
    const series = readSeries(root, zoneNamed)
    const events = children(root, 'vevent')
    if (events.length === 0) throw new Error('It is not an event.')
    const isOverride = (event: Component): boolean => property(event, 'recurrence-id') !== undefined
    const components = new Map<Entry | undefined, Component | undefined>([
      [series.master, events.find((event) => !isOverride(event))],
      ...events.filter(isOverride).map((event, index) => [series.overrides[index], event] as const),
    ])
    for (const entry of components.keys()) if (entry) spanOf(entry, view)
    return { root, series, view, zoneNamed, componentOf: (entry) => components.get(entry) as Component }
  } catch (cause) {
    throw unreadable(cause)
  }
}

function unreadable(cause: unknown): ApiError {
  return new ApiError('event_unreadable', `This item was left as it is. ${(cause as Error).message}`)
}

export function notationOf(open: OpenEvent, entry: Entry): Notation {
  const time = entry.start
  const tzid = property(open.componentOf(entry), 'dtstart')?.[1].tzid
  return { isDate: time.isDate, zone: time.zone, tzid, readIn: zoneOf(time, open.view) }
}

/** A forgotten argument must not change or delete a whole series. */
export function requireScope({ series }: OpenEvent, scope: Scope): void {
  if (repeats(series) && !scope.recurrence_id && !scope.whole_series) {
    throw invalid('This event repeats. Pass recurrence_id for one occurrence, or whole_series: true for all.')
  }
}

export function findOccurrence(
  { series, view }: OpenEvent,
  recurrenceId: string,
): Occurrence & { id: number } {
  if (series.overrides.some(({ andFuture }) => andFuture)) {
    throw unreadable(
      new Error('It has a THISANDFUTURE change, so change its occurrences in a calendar program.'),
    )
  }
  const id = givenInstant('recurrence_id', recurrenceId)
  const entry = series.overrides.find((override) => overrideId(series, override, view) === id)
  if (entry) return { ...spanOf(entry, view), entry, id }
  let found: Occurrence | undefined
  try {
    found = occurrences(series, { start: id, end: id + 1 }, view, new Effort()).find((each) => each.id === id)
  } catch (cause) {
    throw unreadable(cause)
  }
  if (found) return { ...found, id }
  throw new ApiError(
    'event_not_found',
    'The event has no such occurrence. Use a recurrenceId from list_events.',
  )
}
