// Times list_events against Radicale, with 30 ms added per round trip. The argument is the number of events.
import { type Calendars, createCalendars } from '../../../accounts/src/calendar/index.ts'
import { HOST } from '../peers/daemon.ts'
import { startDelayProxy } from '../peers/delay-proxy.ts'
import { startRadicale } from '../peers/radicale.ts'

const EVENTS = Number(process.argv[2] ?? 200)
const REPEATS = 21

/** One a day, and every twentieth repeats weekly. */
function event(index: number): string {
  const day = new Date(Date.UTC(2027, 2, 7 - index)).toISOString().slice(0, 10).replaceAll('-', '')
  const rule = index % 20 === 0 ? 'RRULE:FREQ=WEEKLY\r\n' : ''
  return `BEGIN:VEVENT\r\nUID:${index}\r\nDTSTAMP:20260101T000000Z\r\nDTSTART:${day}T090000Z\r\nDURATION:PT1H\r\n${rule}END:VEVENT\r\n`
}

await using radicale = await startRadicale({ users: { ana: 'secret' } })
await using proxy = await startDelayProxy({ port: radicale.port, roundTripMs: 30 })
const events = Array.from({ length: EVENTS }, (_, index) => event(index)).join('')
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

async function measure(): Promise<{ ms: number; roundTrips: number; events: number }> {
  const [started, before] = [performance.now(), proxy.roundTrips()]
  const { count } = await calendars.handlers.listEvents(
    week,
    {} as Parameters<Calendars['handlers']['listEvents']>[1],
  )
  return {
    ms: Math.round(performance.now() - started),
    roundTrips: proxy.roundTrips() - before,
    events: count,
  }
}

const first = await measure()
const repeats = []
while (repeats.length < REPEATS) repeats.push(await measure())
console.table({ first, 'repeated (median)': repeats.sort((a, b) => a.ms - b.ms)[(REPEATS - 1) / 2] })
await calendars.close()
