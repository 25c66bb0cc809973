import { FetchError } from '@openagentemail/net/fetch'
import { expect, test } from 'vitest'
import { centralEuropeanZone, ics, vevent } from './test/ics.ts'
import { reply, withRadicale } from './test/open-calendar.ts'

const MARCH = ['2026-03-01', '2026-04-01']
const MEETING = { summary: 'Review', start: '2026-03-16T15:00:00+01:00', end: '2026-03-16T16:00:00+01:00' }
const EXTRAS = [
  'X-OTHER-APP;X-KIND=a:kept',
  'CATEGORIES:one,two',
  'ATTENDEE;CN=Bo;PARTSTAT=ACCEPTED:mailto:bo@x.example',
  'TRIGGER:-PT10M',
]
const WEEKLY = `DTSTART;TZID=Europe/Berlin:20260302T090000\nDURATION:PT1H\nSUMMARY:Weekly
  RRULE:FREQ=WEEKLY;BYDAY=MO;UNTIL=20260330T070000Z\n${EXTRAS.slice(0, 3).join('\n')}
  BEGIN:VALARM\nACTION:DISPLAY\nDESCRIPTION:Soon\n${EXTRAS[3]}\nEND:VALARM`

function putWeekly(c) {
  const body = ics(centralEuropeanZone('Europe/Berlin'), vevent(WEEKLY))
  return c.radicale.request('ana', `${c.url}a.ics`, { method: 'PUT', body })
}

async function nth(c, index) {
  const event = (await c.list(...MARCH)).events.at(index)
  return { event_url: event.url, etag: event.etag, recurrence_id: event.recurrenceId ?? undefined }
}
const agenda = async (c) =>
  (await c.list(...MARCH)).events.map((e) => `${e.start.slice(8, 16)}-${e.end.slice(11, 16)} ${e.summary}`)
const onWrite = (answer) => (_url, request, pass) =>
  /PUT|DELETE/.test(request.method) ? answer(pass) : pass()

withRadicale('writing to a calendar', (open) => {
  test('text stays text, and nobody is invited', async () => {
    const c = await open()
    const summary = `a;b,c\\n </x> ]]> &amp; ${'🌱'.repeat(40)}`
    const description = 'one\r\nEND:VEVENT\rORGANIZER:mailto:x@x.example\0\x1b'
    const attendees = ["o'brien@x.example"]
    const { url, uid } = await c.run('createEvent', {
      calendar_url: c.url,
      ...MEETING,
      summary,
      description,
      attendees,
    })
    expect(url).toBe(`${c.url}${uid}.ics`)
    expect((await c.list(...MARCH)).events).toMatchObject([
      {
        summary,
        description: 'one\nEND:VEVENT\nORGANIZER:mailto:x@x.example',
        organizer: null,
        start: '2026-03-16T14:00:00.000Z',
      },
    ])
    expect(await c.stored(url)).toContain("ATTENDEE;SCHEDULE-AGENT=CLIENT:mailto:o'brien@x.example")
  })

  test('an all-day event takes the dates as written', async () => {
    const c = await open()
    await c.run('createEvent', {
      calendar_url: c.url,
      summary: 'Off',
      all_day: true,
      start: '2026-03-17T00:00+02:00',
      end: '2026-03-17',
    })
    expect((await c.list(...MARCH)).events).toMatchObject([
      { allDay: true, start: '2026-03-17T00:00:00.000Z', end: '2026-03-18T00:00:00.000Z' },
    ])
    await expect(c.run('updateEvent', { ...(await nth(c, 0)), ...MEETING })).rejects.toThrow(/all_day: false/)
    await c.run('updateEvent', { ...(await nth(c, 0)), ...MEETING, all_day: false })
    expect(await agenda(c)).toEqual(['16T14:00-15:00 Review'])
  })

  test.each([{ start: 'tomorrow' }, { end: '2026-03-15' }, { end: '2026-03-15', all_day: true }])(
    'stores nothing for %j',
    async (bad) => {
      const c = await open()
      await expect(c.run('createEvent', { calendar_url: c.url, ...MEETING, ...bad })).rejects.toMatchObject({
        code: 'invalid_request',
      })
      expect(await agenda(c)).toEqual([])
    },
  )

  test.each([
    [
      /403 \(need-privileges\)/,
      async () => reply(403, '<d:error xmlns:d="DAV:"><d:need-privileges/></d:error>'),
    ],
    [/507/, async () => reply(507)],
    [/302/, async () => reply(302, '', { location: 'https://elsewhere.test/' })],
    [/200/, async () => reply(200, '<html>Sign in</html>')],
    [/may have been made/, () => Promise.reject(new FetchError('timeout', 'Timed out.'))],
  ])('an unconfirmed write fails with %s', async (cause, answer) => {
    const c = await open()
    await c.run('createEvent', { calendar_url: c.url, ...MEETING })
    c.intercept = onWrite(answer)
    await expect(c.run('createEvent', { calendar_url: c.url, ...MEETING })).rejects.toThrow(cause)
    await expect(c.run('updateEvent', { ...(await nth(c, 0)), summary: 'x' })).rejects.toThrow(cause)
    await expect(c.run('deleteEvent', await nth(c, 0))).rejects.toThrow(cause)
  })

  test('changes and deletes a single event', async () => {
    const c = await open()
    await c.run('createEvent', { calendar_url: c.url, ...MEETING, location: 'Shed' })
    await c.run('updateEvent', { ...(await nth(c, 0)), start: '2026-03-17T08:00Z', location: '' })
    expect(await agenda(c)).toEqual(['17T08:00-09:00 Review'])
    expect((await c.list(...MARCH)).events[0].location).toBeNull()
    const target = await nth(c, 0)
    await c.run('deleteEvent', target)
    await expect(c.run('deleteEvent', target)).rejects.toMatchObject({ code: 'event_not_found' })
  })

  test.each(['updateEvent', 'deleteEvent'])('%s never undoes someone else’s change', async (name) => {
    const c = await open()
    const edit = (summary) => c.put('a.ics', `DTSTART:20260302T090000Z\nSUMMARY:${summary}`)
    await edit('First')
    const seen = await nth(c, 0)
    await edit('Second')
    await expect(c.run(name, { ...seen, summary: 'Ours' })).rejects.toMatchObject({ code: 'event_changed' })
    c.intercept = onWrite((pass) => edit('Last moment').then(() => pass()))
    await expect(c.run(name, { ...(await nth(c, 0)), summary: 'Ours' })).rejects.toMatchObject({
      code: 'event_changed',
    })
    expect(await agenda(c)).toEqual(['02T09:00-09:00 Last moment'])
  })

  test('changes one occurrence, keeping what other programs wrote', async () => {
    const c = await open()
    await putWeekly(c)
    await c.run('updateEvent', { ...(await nth(c, 4)), start: '2026-03-31T12:00Z' })
    await c.run('updateEvent', {
      ...(await nth(c, 4)),
      summary: 'Late',
      attendees: ['BO@x.example', 'cy@x.example'],
    })
    expect((await agenda(c)).slice(3)).toEqual(['23T08:00-09:00 Weekly', '31T12:00-13:00 Late'])
    const text = await c.stored(`${c.url}a.ics`)
    for (const line of EXTRAS) expect(text.split(line)).toHaveLength(3)
    expect(text).toContain('RECURRENCE-ID;TZID=Europe/Berlin:20260330T090000')
    await c.run('deleteEvent', await nth(c, 4))
    expect(await agenda(c)).toHaveLength(4)
  })

  test('moves a series with its exceptions and its end', async () => {
    const c = await open()
    await putWeekly(c)
    await c.run('updateEvent', { ...(await nth(c, 2)), summary: 'Special' })
    await c.run('updateEvent', { ...(await nth(c, 3)), start: '2026-03-25T15:00Z' })
    await c.run('deleteEvent', await nth(c, 1))
    const move = { start: '2026-03-31T10:00+02:00', end: '2026-03-31T10:30+02:00' }
    await c.run('updateEvent', { ...(await nth(c, -1)), whole_series: true, summary: 'New', ...move })
    expect(await agenda(c)).toEqual([
      '03T09:00-09:30 New',
      '17T09:00-09:30 Special',
      '25T15:00-16:00 New',
      '31T08:00-08:30 New',
    ])
  })

  test('touches a whole series only when told to', async () => {
    const c = await open()
    await putWeekly(c)
    const { recurrence_id, ...series } = await nth(c, 0)
    await expect(c.run('deleteEvent', series)).rejects.toThrow(/whole_series/)
    await expect(c.run('deleteEvent', { ...series, recurrence_id, whole_series: true })).rejects.toThrow(
      /not both/,
    )
    await expect(c.run('updateEvent', { ...series, summary: 'x' })).rejects.toThrow(/whole_series/)
    await expect(
      c.run('updateEvent', { ...series, whole_series: true, start: '2026-03-09' }),
    ).rejects.toThrow(/recurrence_id/)
    await expect(c.run('deleteEvent', { ...series, recurrence_id: '2026-03-03T08:00Z' })).rejects.toThrow(
      /no such occurrence/,
    )
    await c.run('deleteEvent', { ...series, whole_series: true })
    expect(await agenda(c)).toEqual([])
  })

  test.each(['MONTHLY;BYDAY=1MO', 'MONTHLY'])('refuses a move that %s cannot follow', async (rule) => {
    const c = await open()
    await c.put('a.ics', `DTSTART:20260302T090000Z\nRRULE:FREQ=${rule}`)
    await expect(
      c.run('updateEvent', { ...(await nth(c, 0)), whole_series: true, start: '2026-03-31T09:00Z' }),
    ).rejects.toThrow(/cannot be moved/)
  })

  test('deletes the days of an all-day series down to the last', async () => {
    const c = await open()
    await c.put('a.ics', 'DTSTART;VALUE=DATE:20260302\nRRULE:FREQ=DAILY;COUNT=2')
    await c.run('deleteEvent', await nth(c, 0))
    expect(await c.starts(...MARCH)).toEqual(['2026-03-03T00:00'])
    await c.run('deleteEvent', await nth(c, 0))
    expect(await agenda(c)).toEqual([])
  })
})
