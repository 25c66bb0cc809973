import type { CalendarEvent } from '@openagentemail/tool-schema'
import ICAL from 'ical.js'
import { type ClockTime, DAY, SECOND } from '../time/clock-time.ts'
import { type Rule, readRule } from '../time/rule.ts'
import {
  type Component,
  children,
  clockTimeOf,
  type Property,
  properties,
  property,
  textOf,
  valuesOf,
  type ZoneNamed,
} from './jcal.ts'

/** Days follow the clock across a change of offset, and the rest does not (RFC 5545 §3.3.6). */
export interface Length {
  days: number
  exact: number
}

export interface Timing {
  start: ClockTime
  end: ClockTime | Length
}

/** One VEVENT. */
export interface Entry extends Timing {
  details: Omit<CalendarEvent, 'url' | 'etag' | 'start' | 'end' | 'allDay' | 'recurrenceId'>
  busy: boolean
}

export interface Master extends Entry {
  rules: Rule[]
  added: Array<{ start: ClockTime; end?: Timing['end'] }>
  excluded: ClockTime[]
}

export interface Override extends Entry {
  replaces: ClockTime
  andFuture: boolean
}

/** What one calendar item holds. An invitation to single occurrences has no master, and a to-do has nothing. */
export interface Series {
  master: Master | undefined
  overrides: Override[]
}

export function repeats({ master, overrides }: Series): boolean {
  return overrides.length + (master?.rules.length ?? 0) + (master?.added.length ?? 0) > 0
}

export function readTime([name, { tzid }]: Property, value: unknown, zoneNamed: ZoneNamed): ClockTime {
  const time = clockTimeOf(name, value)
  return tzid && !time.isDate && !time.zone ? { ...time, zone: zoneNamed(String(tzid)) } : time
}

function readLength(text: string): Length {
  const duration = ICAL.Duration.fromString(text)
  if (duration.isNegative) throw new Error('Its DURATION is negative.')
  const days = duration.weeks * 7 + duration.days
  return { days, exact: duration.toSeconds() * SECOND - days * DAY }
}

function readEntry(event: Component, zoneNamed: ZoneNamed): Entry {
  const [start, end] = [property(event, 'dtstart'), property(event, 'dtend')]
  if (!start) throw new Error('It has no DTSTART.')
  const status = textOf(event, 'status')?.toUpperCase() ?? null
  return {
    start: readTime(start, start[3], zoneNamed),
    end: end ? readTime(end, end[3], zoneNamed) : readLength(textOf(event, 'duration') ?? 'PT0S'),
    busy: status !== 'CANCELLED' && textOf(event, 'transp')?.toUpperCase() !== 'TRANSPARENT',
    details: {
      uid: textOf(event, 'uid') ?? '',
      summary: textOf(event, 'summary'),
      description: textOf(event, 'description'),
      location: textOf(event, 'location'),
      organizer: textOf(event, 'organizer'),
      attendees: properties(event, 'attendee').map((attendee) => String(attendee[3])),
      status,
    },
  }
}

function readMaster(event: Component, zoneNamed: ZoneNamed): Master {
  if (property(event, 'exrule')) throw new Error('It uses EXRULE, which is not supported.')
  return {
    ...readEntry(event, zoneNamed),
    rules: properties(event, 'rrule').map((rule) => readRule(rule[3] as Record<string, unknown>)),
    added: properties(event, 'rdate').flatMap((dates) =>
      valuesOf(dates).map((value) => {
        const [first, last] = [value].flat().map(String)
        const start = readTime(dates, first, zoneNamed)
        if (!last) return { start }
        return { start, end: last.includes('P') ? readLength(last) : readTime(dates, last, zoneNamed) }
      }),
    ),
    excluded: properties(event, 'exdate').flatMap((dates) =>
      valuesOf(dates).map((value) => readTime(dates, value, zoneNamed)),
    ),
  }
}

/** Throws, with the reason as a sentence, when the item's times cannot be known. */
export function readSeries(root: Component, zoneNamed: ZoneNamed): Series {
  const series: Series = { master: undefined, overrides: [] }
  for (const event of children(root, 'vevent')) {
    const id = property(event, 'recurrence-id')
    if (id) {
      const andFuture = String(id[1].range).toUpperCase() === 'THISANDFUTURE'
      series.overrides.push({
        ...readEntry(event, zoneNamed),
        replaces: readTime(id, id[3], zoneNamed),
        andFuture,
      })
    } else if (series.master) throw new Error('It holds more than one event.')
    else series.master = readMaster(event, zoneNamed)
  }
  return series
}
