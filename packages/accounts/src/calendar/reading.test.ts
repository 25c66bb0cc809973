import { afterEach, expect, test, vi } from 'vitest'
import { rewriting, withRadicale } from './test/open-calendar.ts'

const NINE_TO_FIVE = { working_hours: { start_hour: 9, end_hour: 17 } }
const HOUR_AT_NINE = 'DTSTART:20260505T090000Z\nDTEND:20260505T100000Z'

afterEach(() => vi.unstubAllEnvs())

withRadicale('reading a calendar', (open) => {
  test('a weekly event keeps its local time across a clock change, and is busy', async () => {
    const c = await open()
    await c.put('a.ics', 'DTSTART;TZID=Europe/Berlin:20260302T090000\nDURATION:PT1H\nRRULE:FREQ=WEEKLY')
    expect(await c.starts('2026-03-23', '2026-03-31')).toEqual(['2026-03-23T08:00', '2026-03-30T07:00'])
    expect(await c.free('2026-03-23', '2026-03-31')).toEqual([
      '03-23T00:00 03-23T08:00',
      '03-23T09:00 03-30T07:00',
      '03-30T08:00 03-31T00:00',
    ])
  })

  test('a moved occurrence shows at its new time, and names its old one', async () => {
    const c = await open()
    await c.put(
      'a.ics',
      'DTSTART;TZID=Europe/Oslo:20260106T100000\nDURATION:PT1H\nRRULE:FREQ=WEEKLY',
      'RECURRENCE-ID;TZID=Europe/Oslo:20270330T100000\nDTSTART;TZID=Europe/Oslo:20270330T140000\nDURATION:PT1H',
    )
    expect((await c.list('2027-03-22', '2027-04-07')).events).toMatchObject([
      { start: '2027-03-23T09:00:00.000Z' },
      { start: '2027-03-30T12:00:00.000Z', recurrenceId: '2027-03-30T08:00:00.000Z' },
      { start: '2027-04-06T08:00:00.000Z' },
    ])
  })

  test.each(['Europe/Berlin', 'America/Los_Angeles'])(
    'Windows zones and dates hold under TZ=%s',
    async (tz) => {
      vi.stubEnv('TZ', tz)
      const c = await open()
      await c.put('a.ics', 'DTSTART;TZID=Pacific Standard Time:20270714T090000\nDURATION:PT1H')
      await c.put('b.ics', 'DTSTART;VALUE=DATE:20260505')
      expect(await c.starts('2027-07-14T16:00Z', '2027-07-14T16:30Z')).toEqual(['2027-07-14T16:00'])
      expect(await c.starts('2026-05-01', '2026-06-01')).toEqual(['2026-05-05T00:00'])
    },
  )

  test('a floating time is read in the calendar’s own zone', async () => {
    const c = await open()
    await c.put('a.ics', 'DTSTART:20260505T090000')
    const zone = 'BEGIN:VCALENDAR\nBEGIN:VTIMEZONE\nTZID:Asia/Tokyo\nEND:VTIMEZONE\nEND:VCALENDAR'
    const body = `<propertyupdate xmlns="DAV:"><set><prop><calendar-timezone xmlns="urn:ietf:params:xml:ns:caldav">${zone}</calendar-timezone></prop></set></propertyupdate>`
    expect(await c.starts('2026-05-01', '2026-06-01')).toEqual(['2026-05-05T09:00'])
    await c.radicale.request('ana', c.url, { method: 'PROPPATCH', body })
    expect(await c.starts('2026-05-01', '2026-06-01')).toEqual(['2026-05-05T00:00'])
  })

  test('working hours apply to every day that the range touches', async () => {
    const c = await open()
    expect(await c.free('2026-09-07', '2026-09-10', NINE_TO_FIVE)).toHaveLength(3)
    expect(await c.free('2026-09-07T00:00+02:00', '2026-09-08T00:00+02:00', NINE_TO_FIVE)).toEqual([
      '09-07T09:00 09-07T17:00',
    ])
  })

  test('a day off takes the local working day', async () => {
    const c = await open()
    await c.put('a.ics', 'DTSTART;VALUE=DATE:20260908')
    const working_hours = { start_hour: 9, end_hour: 18, timezone: 'America/Los_Angeles' }
    expect(await c.free('2026-09-07', '2026-09-10', { working_hours })).toEqual([
      '09-07T16:00 09-08T01:00',
      '09-09T16:00 09-10T01:00',
    ])
    await expect(
      c.free('2026-09-07', '2026-09-10', { working_hours: { ...working_hours, timezone: 'Mars' } }),
    ).rejects.toThrow(/timezone/)
  })

  test.each(['STATUS:CANCELLED', 'TRANSP:TRANSPARENT', 'STATUS:cancelled'])(
    '%s is listed but free',
    async (line) => {
      const c = await open()
      await c.put('a.ics', `${HOUR_AT_NINE}\n${line}`)
      expect(await c.starts('2026-05-05', '2026-05-06')).toHaveLength(1)
      expect(await c.free('2026-05-05', '2026-05-06')).toEqual(['05-05T00:00 05-06T00:00'])
    },
  )

  test('an item counts whatever its name', async () => {
    const c = await open()
    await c.put('a1.ics', HOUR_AT_NINE)
    await c.put('Zq83kd', 'DTSTART:20260505T100000Z\nDURATION:PT1H')
    await c.put('a%20b@c&d%C3%BC', 'DTSTART:20260505T110000Z\nDURATION:PT1H')
    expect(await c.starts('2026-05-05', '2026-05-06')).toHaveLength(3)
    expect(await c.free('2026-05-05', '2026-05-06', NINE_TO_FIVE)).toEqual(['05-05T12:00 05-05T17:00'])
  })

  test('bad items are reported, and spoil no other', async () => {
    const c = await open()
    await c.put('good.ics', HOUR_AT_NINE)
    await c.put('garbage.ics', 'DTSTART:20260505T111111Z')
    await c.put('endless.ics', 'DTSTART:20260101T000000Z\nRRULE:FREQ=SECONDLY')
    // Radicale refuses to store such a start, though other servers do.
    c.intercept = rewriting((body) => body.replace('20260505T111111Z', 'GARBAGE'))
    const { count, unreadable } = await c.list('2026-05-05', '2026-05-06')
    expect(count).toBe(1)
    expect(unreadable).toContainEqual({
      url: `${c.url}garbage.ics`,
      reason: expect.stringContaining('DTSTART'),
    })
    expect(unreadable).toContainEqual({
      url: `${c.url}endless.ics`,
      reason: expect.stringContaining('20000'),
    })
    const range = { range_start: '2026-05-05', range_end: '2026-05-06', duration_minutes: 5 }
    expect(await c.run('findFreeSlot', { calendar_urls: [c.url], ...range })).toMatchObject({
      unreadable,
      warning: expect.stringContaining('may be taken'),
    })
  })

  test.each([
    ['with a ctag', (body) => body],
    ['without one', (body) => body.replace(/<(CS:getctag|sync-token)>.*?<\/\1>/g, '')],
  ])('a repeated listing is one request and never stale, %s', async (_name, change) => {
    const c = await open()
    c.intercept = rewriting(change)
    const starts = () => c.starts('2026-05-05', '2026-05-06')
    await c.put('a.ics', HOUR_AT_NINE)
    await starts()
    c.requests.length = 0
    expect(await starts()).toEqual(['2026-05-05T09:00'])
    expect(c.requests).toHaveLength(1)
    await c.put('a.ics', 'DTSTART:20260505T110000Z')
    await c.put('b.ics', 'DTSTART:20260505T120000Z')
    for (const each of await Promise.all([starts(), starts(), starts()]))
      expect(each).toEqual(['2026-05-05T11:00', '2026-05-05T12:00'])
    await c.radicale.request('ana', `${c.url}a.ics`, { method: 'DELETE' })
    expect(await starts()).toEqual(['2026-05-05T12:00'])
    await c.radicale.request('ana', c.url, { method: 'DELETE' })
    await expect(starts()).rejects.toMatchObject({ code: 'calendar_not_found' })
  })

  test('a broken reply is not free time, and is not remembered', async () => {
    const c = await open()
    await c.list('2026-05-05', '2026-05-06')
    await c.put('a.ics', HOUR_AT_NINE)
    c.intercept = rewriting((body) => body.slice(0, -30))
    await expect(c.free('2026-05-05', '2026-05-06')).rejects.toThrow(/XML/)
    c.intercept = rewriting((body) => body.replace(/BEGIN:VCALENDAR[^<]*/, ''))
    expect((await c.list('2026-05-05', '2026-05-06')).unreadable).toHaveLength(1)
    c.intercept = rewriting((body) => body)
    expect(await c.list('2026-05-05', '2026-05-06')).toEqual({ count: 1, events: [expect.anything()] })
  })

  test.each([
    ['soon', '2026-05-06'],
    ['2026-02-30', '2026-05-06'],
    ['2026-05-07', '2026-05-06'],
  ])('refuses the range %s to %s', async (start, end) => {
    await expect((await open()).list(start, end)).rejects.toMatchObject({ code: 'invalid_request' })
  })
})
