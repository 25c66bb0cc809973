import { decodeCharset } from '@openagentemail/mime'
import ICAL from 'ical.js'
import type { Source } from '../detect.ts'
import type { Extracted } from '../types.ts'
import { fieldLines } from './fields.ts'

const KINDS = new Map([
  ['vevent', 'Event'],
  ['vtodo', 'Task'],
  ['vjournal', 'Note'],
])

export function extractCalendar({ content, charset }: Source): Extracted {
  const parsed = ICAL.parse(decodeCharset(content, charset).trim())
  // A file with one calendar parses to that calendar, and one with several to a list.
  const calendars: unknown[][] = typeof parsed[0] === 'string' ? [parsed] : parsed
  const sections = calendars.flatMap((data) => {
    const calendar = new ICAL.Component(data)
    const entries = calendar.getAllSubcomponents().filter(({ name }) => KINDS.has(name))
    return [fieldLines({ Method: textOf(calendar, 'method') }), ...entries.map(describe)]
  })
  return { format: 'ics', text: sections.filter(Boolean).join('\n\n') }
}

function describe(entry: ICAL.Component): string {
  const all = (name: string, write: (property: ICAL.Property) => string): string =>
    entry.getAllProperties(name).map(write).join('; ')
  return fieldLines({
    [KINDS.get(entry.name) ?? '']: textOf(entry, 'summary') || '(no title)',
    Status: textOf(entry, 'status'),
    Start: all('dtstart', timesOf),
    End: all('dtend', endOf),
    Duration: textOf(entry, 'duration'),
    Due: all('due', timesOf),
    Repeats: textOf(entry, 'rrule'),
    'Also on': all('rdate', timesOf),
    Except: all('exdate', timesOf),
    'Replaces the occurrence of': all('recurrence-id', timesOf),
    Location: textOf(entry, 'location'),
    Organizer: all('organizer', personOf),
    Attendees: all('attendee', personOf),
    URL: textOf(entry, 'url'),
    Description: textOf(entry, 'description'),
  })
}

function textOf(component: ICAL.Component, name: string): string {
  return String(component.getFirstPropertyValue(name) ?? '').trim()
}

/** As written, with the zone's name: the server's own zone plays no part. */
function timesOf(property: ICAL.Property): string {
  const zone = property.getFirstParameter('tzid')
  const times = property.getValues().map((value) => {
    if (value instanceof ICAL.Time && value.isDate) return `${value} (all day)`
    const time = String(value).replace('T', ' ')
    return time.endsWith('Z') ? `${time.slice(0, -1)} UTC` : `${time} (${zone ?? 'local time'})`
  })
  return times.join('; ')
}

/** An all-day event's DTEND is the day after its last (RFC 5545 §3.6.1). */
function endOf(property: ICAL.Property): string {
  const end = property.getFirstValue()
  if (!(end instanceof ICAL.Time && end.isDate)) return timesOf(property)
  const start = property.parent?.getFirstPropertyValue('dtstart')
  if (!(start instanceof ICAL.Time) || end.compare(start) > 0) end.adjust(-1, 0, 0, 0)
  return `${end} (last day)`
}

function personOf(property: ICAL.Property): string {
  const address = String(property.getFirstValue()).replace(/^mailto:/i, '')
  const name = property.getFirstParameter('cn')
  const answer = property.getFirstParameter('partstat')
  return `${name ? `${name} <${address}>` : address}${answer ? ` (${answer.toLowerCase()})` : ''}`
}
