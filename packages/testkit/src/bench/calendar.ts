// Times list_events against Radicale, with 30 ms added per round trip.
import assert from 'node:assert/strict'
import { type Calendars, createCalendars } from '../../../accounts/src/calendar/index.ts'
import { HOST } from '../peers/daemon.ts'
import { startDelayProxy } from '../peers/delay-proxy.ts'
import { startRadicale } from '../peers/radicale.ts'
import type { Table } from './markdown.ts'
import { type Options, scaled } from './suite.ts'

const EVENTS = 200
const REPEATS = 21

/** One a day, and every twentieth repeats weekly. */
function event(index: number): string {
  const day = new Date(Date.UTC(2027, 2, 7 - index)).toISOString().slice(0, 10).replaceAll('-', '')
  const rule = index % 20 === 0 ? 'RRULE:FREQ=WEEKLY\r\n' : ''
  return `BEGIN:VEVENT\r\nUID:${index}\r\nDTSTAMP:20260101T000000Z\r\nDTSTART:${day}T090000Z\r\nDURATION:PT1H\r\n${rule}END:VEVENT\r\n`
}

export async function calendar(options: Options): Promise<Table[]> {
  const stock = scaled(options, EVENTS, 21)
  await using radicale = await startRadicale({ users: { ana: 'secret' } })
  await using proxy = await startDelayProxy({ port: radicale.port, roundTripMs: 30 })
  const events = Array.from({ length: stock }, (_, index) => event(index)).join('')
  const body = `BEGIN:VCALENDAR\r\nVERSION:2.0\r\nPRODID:bench\r\n${events}END:VCALENDAR\r\n`
  const stored = await radicale.request('ana', 'ana/work/', {
    method: 'PUT',
    body,
    headers: { 'content-type': 'text/calendar' },
  })
  if (!stored.ok) throw new Error(`Radicale answered ${stored.status}.`)

  const caldav = { url: `http://${HOST}:${proxy.port}/`, user: 'ana', pass: 'secret' }
  const calendars = createCalendars({ accountFor: () => ({ id: 'home', caldav }) })
  const week = { calendar_url: `${caldav.url}ana/work/`, start: '2027-03-01', end: '2027-03-08' }

  async function measure(): Promise<{ ms: number; 'Round trips': number }> {
    const [started, before] = [performance.now(), proxy.roundTrips()]
    const { count } = await calendars.handlers.listEvents(
      week,
      {} as Parameters<Calendars['handlers']['listEvents']>[1],
    )
    const ms = performance.now() - started
    // The week's seven, and one of each weekly event that began before it.
    assert.equal(count, 7 + Math.floor((stock - 1) / 20))
    return { ms, 'Round trips': proxy.roundTrips() - before }
  }

  try {
    const first = await measure()
    const repeats = []
    while (repeats.length < Math.min(REPEATS, scaled(options, REPEATS))) repeats.push(await measure())
    const middle = repeats.sort((a, b) => a.ms - b.ms)[repeats.length >> 1]
    const rows = [
      { Call: 'first', ...first },
      { Call: 'repeated (median)', ...middle },
    ]
    return [{ title: `A week of a calendar with ${stock} events, 30 ms away`, rows }]
  } finally {
    await calendars.close()
  }
}
