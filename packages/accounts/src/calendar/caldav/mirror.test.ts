import { expect, test } from 'vitest'
import { Zones } from '../time/zones.ts'
import { Dav } from './dav.ts'
import { Mirror } from './mirror.ts'

const EVENT =
  'BEGIN:VCALENDAR\r\nBEGIN:VEVENT\r\nUID:1\r\nDTSTART:20270110T100000Z\r\nEND:VEVENT\r\nEND:VCALENDAR\r\n'

const response = (href, content) => `<response><href>${href}</href>${content}</response>`
const status = (line) => `<status>HTTP/1.1 ${line}</status>`
const props = (content, line = '200 OK') => `<propstat><prop>${content}</prop>${status(line)}</propstat>`

/** The items of a calendar whose server lists its one event as `listed`, and hands it over with `etag`. */
async function itemsOf(listed, etag = '"1"') {
  const own = response('/c/', props('<resourcetype><collection/></resourcetype>'))
  const whole = response(
    '/c/a.ics',
    props(
      `<getetag>${etag}</getetag><calendar-data xmlns="urn:ietf:params:xml:ns:caldav">${EVENT}</calendar-data>`,
    ),
  )
  const fetch = async (_, { method, headers }) => {
    const listing = headers.depth === '1' ? own + response('/c/a.ics', listed) : own
    const xml = `<multistatus xmlns="DAV:">${method === 'REPORT' ? whole : listing}</multistatus>`
    return { status: 207, body: Buffer.from(xml) }
  }
  const dav = new Dav({ fetch }, { user: 'a', pass: 'b' })
  const { items } = await new Mirror(dav, new URL('https://dav.test/c/'), new Zones()).read()
  return [...items.values()]
}

test('an item that is listed without an ETag is read, and only one that is gone is not', async () => {
  expect(await itemsOf(props('<getetag/><resourcetype/>', '404 Not Found'))).toMatchObject([
    { content: expect.any(Object) },
  ])
  expect(await itemsOf(status('404 Not Found'))).toEqual([])
})

test('indentation is no part of an ETag', async () => {
  expect(await itemsOf(props('<getetag>"1"</getetag>'), '\n  "1"\n')).toMatchObject([{ etag: '"1"' }])
})
