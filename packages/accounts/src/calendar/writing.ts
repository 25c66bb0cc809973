import { randomUUID } from 'node:crypto'
import {
  ApiError,
  type createEvent,
  type deleteEvent,
  type OutputOf,
  type ParsedInputOf,
  type updateEvent,
} from '@openagentemail/tool-schema'
import type { Connection } from './caldav/connection.ts'
import { eventChanged, serverError } from './caldav/dav.ts'
import { keyOf } from './caldav/discovery.ts'
import { changeEvent, removeOccurrence } from './events/change-event.ts'
import { children, serialise } from './events/jcal.ts'
import { type OpenEvent, openEvent, requireScope } from './events/open-event.ts'
import { newEvent } from './events/write-event.ts'
import { bareTag } from './reading.ts'
import { UTC } from './time/clock-time.ts'
import { eventSpan, givenEventTime, invalid } from './time/given-time.ts'

export async function create(
  connection: Connection,
  input: ParsedInputOf<typeof createEvent>,
  now: number,
): Promise<OutputOf<typeof createEvent>> {
  const allDay = input.all_day ?? false
  const span = eventSpan(
    { start: givenEventTime('start', input.start, allDay), end: givenEventTime('end', input.end, allDay) },
    allDay,
  )
  const calendar = await connection.calendar(input.calendar_url)
  const uid = randomUUID()
  const url = new URL(calendar.url.href.replace(/\/?$/, `/${uid}.ics`))
  await connection.dav.write(url, undefined, serialise(newEvent(uid, input, span, allDay, now)))
  return { success: true, url: url.href, uid }
}

/** The event as the server has it, provided that it is the version which the caller saw. */
async function fetchEvent(
  connection: Connection,
  input: { event_url: string; etag: string },
): Promise<{ url: URL; etag: string; open: OpenEvent }> {
  const notFound = new ApiError(
    'event_not_found',
    'The calendar has no event with this url. Call list_events.',
  )
  if (!URL.canParse('.', input.event_url)) throw notFound
  const calendar = await connection.calendar(new URL('.', input.event_url))
  const { items, zone = UTC } = await calendar.read()
  const item = items.get(keyOf(new URL(input.event_url)))
  const source = item && (await calendar.source(new URL(item.url)))
  if (!item || !source) throw notFound
  if (!source.etag) throw serverError('The server gives this event no ETag, so it cannot be changed safely.')
  if (bareTag(source.etag) !== bareTag(input.etag)) throw eventChanged()
  const open = openEvent(source.text, connection.zones, { floating: zone, dates: UTC })
  return { url: new URL(item.url), etag: source.etag, open }
}

export async function update(
  connection: Connection,
  input: ParsedInputOf<typeof updateEvent>,
  now: number,
): Promise<OutputOf<typeof updateEvent>> {
  const { url, etag, open } = await fetchEvent(connection, input)
  changeEvent(open, input, now)
  await connection.dav.write(url, etag, serialise(open.root))
  const entry = open.series.master ?? open.series.overrides[0]
  return { success: true, url: url.href, uid: entry?.details.uid ?? '' }
}

export async function remove(
  connection: Connection,
  input: ParsedInputOf<typeof deleteEvent>,
  now: number,
): Promise<OutputOf<typeof deleteEvent>> {
  if (input.recurrence_id && input.whole_series)
    throw invalid('Pass recurrence_id or whole_series, not both.')
  const { url, etag, open } = await fetchEvent(connection, input)
  requireScope(open, input)
  if (input.recurrence_id) removeOccurrence(open, input.recurrence_id, now)
  const othersRemain = input.recurrence_id && children(open.root, 'vevent').length > 0
  await connection.dav.write(url, etag, othersRemain ? serialise(open.root) : undefined)
  return { success: true, url: url.href }
}
