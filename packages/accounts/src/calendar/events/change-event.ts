import type { Span } from '../time/clock-time.ts'
import { eventSpan, givenEventTime, invalid } from '../time/given-time.ts'
import { type Component, children, replace } from './jcal.ts'
import { moveSeries } from './move-series.ts'
import { type Occurrence, spanOf } from './occurrences.ts'
import { findOccurrence, notationOf, type OpenEvent, requireScope, type Scope } from './open-event.ts'
import { type Entry, repeats } from './series.ts'
import {
  type Details,
  inUtc,
  notated,
  raiseSequence,
  stamp,
  TEXT_FIELDS,
  writeDetails,
  writeSpan,
} from './write-event.ts'

export interface Change extends Scope, Details {
  start?: string
  end?: string
  all_day?: boolean
}

const DETAIL_FIELDS = [...TEXT_FIELDS, 'attendees'] as const

/** Undefined if the change leaves the time alone. */
function newSpan(change: Change, old: Span, entry: Entry): Span | undefined {
  const allDay = change.all_day ?? entry.start.isDate
  if (allDay !== entry.start.isDate && (change.start === undefined || change.end === undefined)) {
    throw invalid('all_day: changing it needs both start and end.')
  }
  if (change.start === undefined && change.end === undefined) return undefined
  if (change.all_day === undefined && allDay && /[T ](?!00:?00)\d/i.test(`${change.start}|${change.end}`)) {
    throw invalid('This is an all-day event. Give dates, or pass all_day: false to give it a time.')
  }
  const start = change.start === undefined ? old.start : givenEventTime('start', change.start, allDay)
  const end =
    change.end === undefined ? start + old.end - old.start : givenEventTime('end', change.end, allDay)
  return eventSpan({ start, end }, allDay)
}

/** Gives an occurrence a VEVENT of its own, with all that the master has but its repetition. */
function detach(open: OpenEvent, occurrence: Occurrence & { id: number }): Component {
  const event = structuredClone(open.componentOf(occurrence.entry))
  const notation = notationOf(open, occurrence.entry)
  for (const name of ['rrule', 'rdate', 'exdate']) replace(event, name)
  replace(event, 'recurrence-id', notated('recurrence-id', occurrence.id, notation))
  writeSpan(event, occurrence, notation)
  open.root[2].push(event)
  return event
}

function changeOne(open: OpenEvent, event: Component, entry: Entry, old: Span, change: Change): Component[] {
  const span = newSpan(change, old, entry)
  if (span) {
    const allDay = change.all_day ?? entry.start.isDate
    writeSpan(event, span, allDay === entry.start.isDate ? notationOf(open, entry) : inUtc(allDay))
    raiseSequence(event)
  }
  writeDetails(event, change)
  return [event]
}

function changeSeries(open: OpenEvent, change: Change): Component[] {
  const { master, overrides } = open.series
  if (change.start !== undefined || change.end !== undefined || change.all_day !== undefined) {
    if (!master)
      throw invalid('This calendar has only single occurrences of the series. Move them one by one.')
    if ((change.all_day ?? master.start.isDate) !== master.start.isDate) {
      throw invalid('all_day: cannot be changed for a whole series.')
    }
  }
  if (master && (change.start !== undefined || change.end !== undefined)) {
    if (!change.recurrence_id) {
      throw invalid(
        'To move a series, also pass the recurrence_id of the occurrence that start and end are for.',
      )
    }
    const { id } = findOccurrence(open, change.recurrence_id)
    const { start, end } = spanOf(master, open.view)
    moveSeries(open, master, id, newSpan(change, { start: id, end: id + end - start }, master) as Span)
  }
  for (const entry of master ? [master, ...overrides] : overrides) {
    // What an occurrence says differently from its series, it keeps.
    const shared = DETAIL_FIELDS.filter(
      (name) => !master || String(entry.details[name]) === String(master.details[name]),
    )
    writeDetails(open.componentOf(entry), Object.fromEntries(shared.map((name) => [name, change[name]])))
  }
  return children(open.root, 'vevent')
}

function changedEvents(open: OpenEvent, change: Change): Component[] {
  const { master } = open.series
  if (change.recurrence_id && !change.whole_series) {
    const occurrence = findOccurrence(open, change.recurrence_id)
    const event = occurrence.entry === master ? detach(open, occurrence) : open.componentOf(occurrence.entry)
    return changeOne(open, event, occurrence.entry, occurrence, change)
  }
  if (!master || repeats(open.series)) return changeSeries(open, change)
  return changeOne(open, open.componentOf(master), master, spanOf(master, open.view), change)
}

/** Applies the change to `open.root`. */
export function changeEvent(open: OpenEvent, change: Change, now: number): void {
  const fields = [...DETAIL_FIELDS, 'start', 'end', 'all_day'] as const
  if (fields.every((name) => change[name] === undefined)) {
    throw invalid(`There is nothing to change. Pass one of ${fields.join(', ')}.`)
  }
  requireScope(open, change)
  for (const event of changedEvents(open, change)) stamp(event, now)
}

/** Takes an occurrence out of `open.root`, which may leave no event in it. */
export function removeOccurrence(open: OpenEvent, recurrenceId: string, now: number): void {
  const { master } = open.series
  const { entry, id } = findOccurrence(open, recurrenceId)
  if (entry !== master) open.root[2] = open.root[2].filter((child) => child !== open.componentOf(entry))
  if (!master) return
  const event = open.componentOf(master)
  event[1].push(notated('exdate', id, notationOf(open, master)))
  raiseSequence(event)
  stamp(event, now)
}
