import { type ClockTime, instantOf, type Span, UTC, wallOf, type Zone } from '../time/clock-time.ts'
import { type Component, type Property, properties, property, replace, textOf, timeProperty } from './jcal.ts'

export const TEXT_FIELDS = ['summary', 'description', 'location'] as const

export type Details = { [Field in (typeof TEXT_FIELDS)[number]]?: string } & { attendees?: string[] }

/** ical.js escapes a line feed but not a carriage return, and iCalendar and XML allow no control characters. */
function plainText(text: string): string {
  return text
    .toWellFormed()
    .replace(/\r\n?|[\v\f\u0085\u2028\u2029]/g, '\n')
    .replace(/(?![\t\n])[\p{Cc}\ufffe\uffff]/gu, '')
}

/** Those who stay keep their name and answer. For the others, the server is told not to invite (RFC 6638 §7.1). */
function attendeesFor(event: Component, addresses: string[]): Property[] {
  const known = new Map(properties(event, 'attendee').map((each) => [String(each[3]).toLowerCase(), each]))
  const unique = new Map(addresses.map((address) => [`mailto:${address.toLowerCase()}`, address]))
  return [...unique].map(
    ([key, address]) =>
      known.get(key) ?? ['attendee', { 'schedule-agent': 'CLIENT' }, 'cal-address', `mailto:${address}`],
  )
}

export function writeDetails(event: Component, details: Details): void {
  for (const name of TEXT_FIELDS) {
    const text = details[name]
    if (text === undefined) continue
    const { altrep: _oldText, ...parameters } = property(event, name)?.[1] ?? {}
    if (text) replace(event, name, [name, parameters, 'text', plainText(text)])
    else replace(event, name)
  }
  // Outlook would go on showing its HTML copy of the old description.
  if (details.description !== undefined) replace(event, 'x-alt-desc')
  if (details.attendees) replace(event, 'attendee', ...attendeesFor(event, details.attendees))
}

/** How an event writes its times. */
export interface Notation extends Omit<ClockTime, 'wall'> {
  tzid?: unknown
  /** The zone that it is read in, even if it floats. */
  readIn: Zone
}

export function inUtc(isDate: boolean): Notation {
  return { isDate, zone: isDate ? undefined : UTC, readIn: UTC }
}

export function notated(name: string, instant: number, { isDate, zone, tzid, readIn }: Notation): Property {
  const wall = wallOf(instant, readIn)
  // The second pass through a repeated hour has no local spelling.
  if (instantOf(wall, readIn) !== instant) return timeProperty(name, { wall: instant, isDate, zone: UTC })
  return timeProperty(name, { wall, isDate, zone }, tzid)
}

export function writeSpan(event: Component, { start, end }: Span, notation: Notation): void {
  replace(event, 'dtstart', notated('dtstart', start, notation))
  replace(event, 'duration')
  if (end > start) replace(event, 'dtend', notated('dtend', end, notation))
  else replace(event, 'dtend')
}

export function stamp(event: Component, now: number): void {
  for (const name of ['dtstamp', 'last-modified']) replace(event, name, notated(name, now, inUtc(false)))
}

/** Other programs ignore a new time that does not come with a higher SEQUENCE. */
export function raiseSequence(event: Component): void {
  replace(event, 'sequence', ['sequence', {}, 'integer', Number(textOf(event, 'sequence')) + 1])
}

/** It names no ORGANIZER, without which a server has nobody to invite for. */
export function newEvent(uid: string, details: Details, span: Span, allDay: boolean, now: number): Component {
  const event: Component = ['vevent', [['uid', {}, 'text', uid]], []]
  writeSpan(event, span, inUtc(allDay))
  writeDetails(event, details)
  stamp(event, now)
  const header: Property[] = [
    ['version', {}, 'text', '2.0'],
    ['prodid', {}, 'text', '-//OpenAgentEmail//Calendar//EN'],
  ]
  return ['vcalendar', header, [event]]
}
