import {
  ApiError,
  type findFreeSlot,
  type listEvents,
  type OutputOf,
  type ParsedInputOf,
} from '@openagentemail/tool-schema'
import type { Connection } from './caldav/connection.ts'
import type { Item, Mirror, Snapshot } from './caldav/mirror.ts'
import { type Occurrence, occurrences } from './events/occurrences.ts'
import { freeSlots, offHours } from './free-slots.ts'
import { DAY, iso, MINUTE, type Span, UTC, type Zone } from './time/clock-time.ts'
import { Effort } from './time/expand-rule.ts'
import { givenInstant, invalid, requireOrdered } from './time/given-time.ts'

const MAX_EVENTS = 100_000
const MAX_STEPS_PER_CALL = 5_000_000
const MAX_FREE_RANGE_DAYS = 3660
const MAX_REASON_LENGTH = 200

type Omissions = Pick<OutputOf<typeof listEvents>, 'unreadable' | 'warning'>

/** An ETag without the quotes, which models tend to drop or double. */
export function bareTag(etag: string): string {
  return etag.replaceAll('"', '')
}

function eventsIn(
  calendars: Snapshot[],
  range: Span,
  local: Zone,
): [Array<Occurrence & { item: Item }>, Omissions] {
  const found: Array<Occurrence & { item: Item }> = []
  const unreadable: NonNullable<Omissions['unreadable']> = []
  const report = ({ url }: Item, reason: string): unknown =>
    unreadable.push({ url, reason: reason.slice(0, MAX_REASON_LENGTH) })
  let steps = 0
  for (const { items, zone } of calendars) {
    const view = { floating: zone ?? local, dates: local }
    for (const item of items.values()) {
      const effort = new Effort()
      try {
        if (typeof item.content === 'string') report(item, item.content)
        else for (const each of occurrences(item.content, range, view, effort)) found.push({ ...each, item })
      } catch (cause) {
        report(item, (cause as Error).message)
      }
      steps += effort.steps
      if (found.length > MAX_EVENTS || steps > MAX_STEPS_PER_CALL) {
        const message = `The range holds over ${MAX_EVENTS} events, or their rules take over ${MAX_STEPS_PER_CALL} steps. Ask for a shorter one.`
        throw new ApiError('calendar_limit_exceeded', message)
      }
    }
  }
  const warning =
    'The items under unreadable are left out, so time that looks free may be taken. Tell the user.'
  return [found, unreadable.length > 0 ? { warning, unreadable } : {}]
}

export async function list(
  connection: Connection,
  input: ParsedInputOf<typeof listEvents>,
): Promise<OutputOf<typeof listEvents>> {
  const range = requireOrdered({
    start: givenInstant('start', input.start),
    end: givenInstant('end', input.end),
  })
  const calendar = await connection.calendar(input.calendar_url)
  const [found, omissions] = eventsIn([await calendar.read()], range, UTC)
  const events = found
    .sort((a, b) => a.start - b.start || a.end - b.end || a.item.url.localeCompare(b.item.url))
    .map(({ entry, item, start, end, id }) => ({
      ...entry.details,
      start: iso(start),
      end: iso(end),
      allDay: entry.start.isDate,
      recurrenceId: id === null ? null : iso(id),
      url: item.url,
      etag: bareTag(item.etag),
    }))
  return { count: events.length, ...omissions, events }
}

export async function findFree(
  connection: Connection,
  input: ParsedInputOf<typeof findFreeSlot>,
): Promise<OutputOf<typeof findFreeSlot>> {
  const hours = input.working_hours
  const zone = hours?.timezone ? connection.zones.named(hours.timezone) : UTC
  if (!zone) throw invalid('working_hours.timezone: must be the name of a time zone, such as Europe/Berlin.')
  if (hours && hours.start_hour === hours.end_hour)
    throw invalid('working_hours: end_hour must differ from start_hour.')
  const range = requireOrdered(
    {
      start: givenInstant('range_start', input.range_start, zone),
      end: givenInstant('range_end', input.range_end, zone),
    },
    'range_',
  )
  if (range.end - range.start > MAX_FREE_RANGE_DAYS * DAY) {
    throw new ApiError(
      'calendar_limit_exceeded',
      `The range may be at most ${MAX_FREE_RANGE_DAYS} days long.`,
    )
  }
  const calendars = new Set<Mirror>()
  for (const url of input.calendar_urls) calendars.add(await connection.calendar(url))
  const [found, omissions] = eventsIn(
    await Promise.all([...calendars].map((each) => each.read())),
    range,
    zone,
  )
  const taken = [...found.filter(({ entry }) => entry.busy), ...(hours ? offHours(range, hours, zone) : [])]
  const slots = freeSlots(range, taken, input.duration_minutes * MINUTE)
  return {
    count: slots.length,
    ...omissions,
    slots: slots.map(({ start, end }) => ({ start: iso(start), end: iso(end) })),
  }
}
