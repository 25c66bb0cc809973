import { FetchError } from '@openagentemail/net/fetch'
import { expect, test } from 'vitest'
import { reply, rewriting, withRadicale } from '../test/open-calendar.ts'

withRadicale('connecting', (open) => {
  test('lists calendars, also those made later, with or without the last slash', async () => {
    const c = await open()
    expect(await c.run('listCalendars', { account: '', undeclared: 1 })).toContainEqual(
      expect.objectContaining({ url: c.url, displayName: 'Work & <play>', description: '' }),
    )
    const calendar_url = (await c.radicale.createCalendar('ana', 'new ü')).slice(0, -1)
    expect(await c.run('listEvents', { calendar_url, start: '2026-01-01', end: '2026-01-02' })).toMatchObject(
      { count: 0 },
    )
  })

  test('says when the account has no calendar', async () => {
    await expect((await open()).run('listCalendars', { account: 'side' })).rejects.toThrow(
      /^No calendar \(CalDAV\) is connected/,
    )
  })

  test('recovers when the server was down at the first call', async () => {
    const c = await open()
    c.intercept = () => Promise.reject(new FetchError('network', 'ECONNREFUSED'))
    await expect(c.list('2026-01-01', '2026-01-02')).rejects.toMatchObject({ code: 'calendar_unreachable' })
    c.intercept = (_url, _request, pass) => pass()
    expect(await c.starts('2026-01-01', '2026-01-02')).toEqual([])
  })

  test('a changed login takes effect at once, and inherits nothing', async () => {
    const c = await open()
    await c.list('2026-01-01', '2026-01-02')
    await c.calendars.check(c.login)
    c.login.pass = 'wrong'
    await expect(c.list('2026-01-01', '2026-01-02')).rejects.toMatchObject({ code: 'calendar_login_failed' })
    await expect(c.calendars.check(c.login)).rejects.toMatchObject({ code: 'calendar_login_failed' })
    c.login = { ...c.login, user: 'bo', pass: 'other' }
    await expect(c.list('2026-01-01', '2026-01-02')).rejects.toMatchObject({ code: 'calendar_not_found' })
  })

  test('never requests a URL that a caller supplies', async () => {
    const c = await open()
    const foreign = `https://elsewhere.test${new URL(c.url).pathname}`
    for (const url of [foreign, `${c.url}elsewhere/`, `${c.url}..%2Felsewhere`, 'mailto:elsewhere']) {
      const times = { start: '2026-01-01', end: '2026-01-02' }
      await expect(c.run('listEvents', { calendar_url: url, ...times })).rejects.toMatchObject({
        status: 404,
      })
      await expect(c.run('createEvent', { calendar_url: url, summary: 'x', ...times })).rejects.toMatchObject(
        { status: 404 },
      )
      await expect(c.run('deleteEvent', { event_url: url, etag: 'x' })).rejects.toMatchObject({ status: 404 })
    }
    await expect(c.run('deleteEvent', { event_url: c.url, etag: 'x' })).rejects.toMatchObject({ status: 404 })
    expect(c.requests.join()).not.toMatch(/elsewhere|DELETE|PUT/)
  })

  /** Plays a provider whose well-known address leads to a service that keeps calendars on another host. */
  function behind(c, service, partition) {
    c.login.url = 'https://provider.test/'
    c.intercept = async (url, request, pass) => {
      if (url.pathname === '/.well-known/caldav') return reply(301, '', { location: service })
      if (url.host === 'provider.test') return reply(404)
      const relocate = rewriting((body) => body.replace(/(calendar-home-set><href>)/, `$1${partition}`))
      return relocate(url, request, () => pass(new URL(url.pathname, c.radicale.url)))
    }
  }

  test('follows discovery to a partition host', async () => {
    const c = await open()
    await c.put('a.ics', 'DTSTART:20260101T090000Z')
    behind(c, 'https://dav.provider.test/', 'https://p42.provider.test:443')
    const calendar_url = `https://p42.provider.test${new URL(c.url).pathname}`
    expect(await c.run('listEvents', { calendar_url, start: '2026-01-01', end: '2026-01-02' })).toMatchObject(
      { events: [{ url: `${calendar_url}a.ics` }] },
    )
  })

  test.each([
    ['http://dav.provider.test/', 'https://p42.provider.test'],
    ['https://dav.provider.test/', 'http://p42.provider.test'],
  ])('does not go from https to http by way of %s and %s', async (service, partition) => {
    const c = await open()
    behind(c, service, partition)
    await expect(c.run('listCalendars')).rejects.toThrow(/not https/)
    expect(c.requests.join()).not.toContain('http://')
  })
})
