import { afterEach, describe, expect, test, vi } from 'vitest'
import { centralEuropeanZone, ics, vevent } from '../test/ics.ts'
import { iso, UTC } from '../time/clock-time.ts'
import { Effort } from '../time/expand-rule.ts'
import { Zones } from '../time/zones.ts'
import { parseCalendar } from './jcal.ts'
import { occurrences } from './occurrences.ts'
import { readSeries } from './series.ts'

function expand(text, from = '2027-01-01', to = '2030-01-01', effort = new Effort()) {
  const root = parseCalendar(text)
  const range = { start: Date.parse(from), end: Date.parse(to) }
  return occurrences(
    readSeries(root, new Zones().within(root)),
    range,
    { floating: UTC, dates: UTC },
    effort,
  ).sort((a, b) => a.start - b.start)
}
const spans = (...given) =>
  expand(...given).map(({ start, end }) => `${iso(start).slice(5, 16)} ${iso(end).slice(5, 16)}`)
const item = (...events) => ics(...events.map((lines) => vevent(lines)))
const BERLIN = 'TZID=Europe/Berlin'

afterEach(() => vi.unstubAllEnvs())

test.each([
  ['20270131', 'MONTHLY;COUNT=3', '27-01-31 27-03-31 27-05-31'],
  ['20270131', 'MONTHLY;BYMONTHDAY=-1;COUNT=3', '27-01-31 27-02-28 27-03-31'],
  ['20270129', 'MONTHLY;BYDAY=MO,TU,WE,TH,FR;BYSETPOS=-1;COUNT=3', '27-01-29 27-02-26 27-03-31'],
  ['20270112', 'MONTHLY;INTERVAL=2;BYDAY=2TU;UNTIL=20270511', '27-01-12 27-03-09 27-05-11'],
  ['20200229', 'YEARLY', '28-02-29'],
  ['19801127', 'YEARLY;BYMONTH=11;BYDAY=4TH', '27-11-25 28-11-23 29-11-22'],
  ['20260101', 'YEARLY;BYWEEKNO=1;BYDAY=MO', '27-01-04 28-01-03 29-01-01 29-12-31'],
  ['20260101', 'YEARLY;INTERVAL=2;BYYEARDAY=60,-1', '28-02-29 28-12-31'],
  ['20270105', 'WEEKLY;INTERVAL=2;COUNT=4;BYDAY=TU,SU', '27-01-05 27-01-10 27-01-19 27-01-24'],
  ['20270105', 'WEEKLY;INTERVAL=2;COUNT=4;BYDAY=TU,SU;WKST=SU', '27-01-05 27-01-17 27-01-19 27-01-31'],
  ['20270104', 'WEEKLY;BYDAY=FR;COUNT=2', '27-01-04 27-01-08'],
  ['20270101', 'YEARLY;BYMONTH=2;BYMONTHDAY=30', '27-01-01'],
])('from %s, %s', (first, rule, days) => {
  const found = expand(item(`DTSTART;VALUE=DATE:${first}\nRRULE:FREQ=${rule}`))
  expect(found.map(({ start }) => iso(start).slice(2, 10)).join(' ')).toBe(days)
})

describe.each(['UTC', 'Europe/Berlin', 'America/Los_Angeles', 'Pacific/Kiritimati'])('under TZ=%s', (tz) => {
  test.each([
    ['a floating time', ['DTSTART:20270505T090000'], ['05-05T09:00 05-05T09:00']],
    ['a date without an end', ['DTSTART;VALUE=DATE:20270505'], ['05-05T00:00 05-06T00:00']],
    ['a skipped time', [`DTSTART;${BERLIN}:20270328T023000`], ['03-28T01:30 03-28T01:30']],
    ['a repeated time', [`DTSTART;${BERLIN}:20271031T023000`], ['10-31T00:30 10-31T00:30']],
    ['a day on the clock', [`DTSTART;${BERLIN}:20270327T120000\nDURATION:P1D`], ['03-27T11:00 03-28T10:00']],
    ['24 hours', [`DTSTART;${BERLIN}:20270327T120000\nDURATION:PT24H`], ['03-27T11:00 03-28T11:00']],
    [
      'two zones',
      [`DTSTART;${BERLIN}:20270505T120000\nDTEND;TZID="Eastern Standard Time":20270505T140000`],
      ['05-05T10:00 05-05T18:00'],
    ],
    [
      'a prefixed name',
      ['DTSTART;TZID=/mozilla.org/20050126_1/Asia/Tokyo:20270505T090000'],
      ['05-05T00:00 05-05T00:00'],
    ],
    [
      'an inclusive UNTIL',
      [`DTSTART;${BERLIN}:20270327T090000\nRRULE:FREQ=DAILY;UNTIL=20270328T070000Z`],
      ['03-27T08:00 03-27T08:00', '03-28T07:00 03-28T07:00'],
    ],
    [
      'EXDATE in each spelling',
      [
        `DTSTART;${BERLIN}:20270501T090000\nRRULE:FREQ=DAILY;COUNT=5\nEXDATE:20270501T070000Z,20270502T070000Z\nEXDATE;VALUE=DATE:20270503\nEXDATE:20270505T090000`,
      ],
      ['05-04T07:00 05-04T07:00'],
    ],
    [
      'RDATE and periods',
      [
        'DTSTART:20260501T090000Z\nDURATION:PT1H\nRDATE:20270502T090000Z\nRDATE;VALUE=PERIOD:20270503T090000Z/PT2H,20261231T090000Z/20270101T120000Z',
      ],
      ['12-31T09:00 01-01T12:00', '05-02T09:00 05-02T10:00', '05-03T09:00 05-03T11:00'],
    ],
    [
      'overrides moved in and out',
      [
        'DTSTART:20261231T090000Z\nRRULE:FREQ=DAILY;COUNT=2',
        'RECURRENCE-ID:20261231T090000Z\nDTSTART:20270201T090000Z',
        'RECURRENCE-ID:20270101T090000Z\nDTSTART:20261201T090000Z',
      ],
      ['02-01T09:00 02-01T09:00'],
    ],
    [
      'an override alone',
      ['RECURRENCE-ID:20270101T090000Z\nDTSTART:20270201T090000Z'],
      ['02-01T09:00 02-01T09:00'],
    ],
    [
      'a date overridden by local midnight',
      [
        'DTSTART;VALUE=DATE:20270501\nRRULE:FREQ=DAILY;COUNT=1',
        `RECURRENCE-ID;${BERLIN}:20270501T000000\nDTSTART;VALUE=DATE:20270509`,
      ],
      ['05-09T00:00 05-10T00:00'],
    ],
    [
      'THISANDFUTURE',
      [
        'DTSTART:20270501T090000Z\nRRULE:FREQ=DAILY;COUNT=3',
        'RECURRENCE-ID;RANGE=THISANDFUTURE:20270502T090000Z\nDTSTART:20270502T110000Z\nDURATION:PT1H',
      ],
      ['05-01T09:00 05-01T09:00', '05-02T11:00 05-02T12:00', '05-03T11:00 05-03T12:00'],
    ],
  ])('%s', (_name, events, expected) => {
    vi.stubEnv('TZ', tz)
    expect(spans(item(...events))).toEqual(expected)
  })
})

test('a zone that only its VTIMEZONE describes agrees with the real one', () => {
  const zone = centralEuropeanZone('Custom')
  const daily = (tzid) => spans(ics(zone, vevent(`DTSTART;TZID=${tzid}:20200101T023000\nRRULE:FREQ=DAILY`)))
  expect(daily('Custom')).toHaveLength(1096)
  expect(daily('Custom')).toEqual(daily('Europe/Berlin'))
})

test('a byte order mark and bare line feeds change nothing', () => {
  const text = item('DTSTART:20270505T090000Z')
  expect(spans(`\ufeff${text.replaceAll('\r', '')}`)).toEqual(['05-05T09:00 05-05T09:00'])
})

test.each([
  ['DAILY', '2027-05-06', 1],
  ['HOURLY;INTERVAL=6', '2027-05-06', 4],
  ['SECONDLY', '2027-05-05T00:01Z', 60],
])('a %s series from 1970 costs no more than its range', (rule, to, count) => {
  const effort = new Effort()
  expect(
    expand(item(`DTSTART;${BERLIN}:19700101T090000\nRRULE:FREQ=${rule}`), '2027-05-05', to, effort),
  ).toHaveLength(count)
  expect(effort.steps).toBeLessThan(200)
})

test.each([
  ['DTSTART:20200101T000000Z\nRRULE:FREQ=SECONDLY', /over 20000 times/],
  ['DTSTART:20200101T000000Z\nRRULE:FREQ=SECONDLY;COUNT=999999999', /over 500000 steps/],
  ['DTSTART:20200101T000000Z\nRRULE:FREQ=SECONDLY;BYMONTH=2;BYMONTHDAY=30', /over 500000 steps/],
  ['DTSTART:20270101T000000Z\nDURATION:P99999999999W', /lasts over/],
  ['DTSTART:20270102T000000Z\nDTEND:20270101T000000Z', /ends before/],
  ['DTSTART:20270230T000000Z', /DTSTART/],
  ['DTSTART;TZID=BST:20270101T000000', /"BST" is unknown/],
  ['DTSTART:20270101T000000Z\nRRULE:RSCALE=HEBREW;FREQ=YEARLY', /RSCALE/],
])('refuses %j', { timeout: 60_000 }, (lines, reason) => {
  expect(() => expand(item(lines))).toThrow(reason)
})
