import { readFileSync, writeFileSync } from 'node:fs'
import { mcpHttpWithHandshake } from '@openagentemail/testkit/interfaces'
import { installed } from '@openagentemail/testkit/peers/installed'
import { startRadicale } from '@openagentemail/testkit/peers/radicale'
import { startServer } from '@openagentemail/testkit/server'
import { expect, test } from 'vitest'
import { ACCOUNTS_ONLY, AUTH_TOKEN, accountsFile, PASSWORD, useFolder } from './setup.ts'

const newFolder = useFolder()

test.skipIf(!installed('radicale'))(
  'following the notices of a long range gives each event once',
  async () => {
    await using radicale = await startRadicale({ users: { ann: PASSWORD } })
    const ACCOUNTS_FILE = accountsFile(newFolder())
    const written = JSON.parse(readFileSync(ACCOUNTS_FILE, 'utf8'))
    written.accounts[0].caldav = { url: radicale.url, user: 'ann', pass: PASSWORD }
    writeFileSync(ACCOUNTS_FILE, JSON.stringify(written))
    await using server = await startServer({ env: { ...ACCOUNTS_ONLY, ACCOUNTS_FILE } })
    await using agent = await mcpHttpWithHandshake.connect(server.url, AUTH_TOKEN)

    const calendar_url = await radicale.createCalendar('ann', 'work')
    const event =
      'UID:daily\r\nDTSTAMP:20260101T000000Z\r\nDTSTART:20260101T090000Z\r\nDURATION:PT1H\r\nRRULE:FREQ=DAILY'
    const body = `BEGIN:VCALENDAR\r\nVERSION:2.0\r\nPRODID:t\r\nBEGIN:VEVENT\r\n${event}\r\nEND:VEVENT\r\nEND:VCALENDAR\r\n`
    await radicale.request('ann', `${calendar_url}daily.ics`, { method: 'PUT', body })
    expect(await agent.call('list_calendars')).toMatchObject([{ url: calendar_url }])

    const starts = []
    for (let start = '2026-01-01'; start;) {
      const result = await agent.call('list_events', { calendar_url, start, end: '2027-01-01' })
      expect(Buffer.byteLength(JSON.stringify(result))).toBeLessThan(45_000)
      starts.push(...result.events.map((each) => each.start))
      start = /with start (\S+)\.$/.exec(result.truncated?.notice ?? '')?.[1]
    }
    expect([starts.length, new Set(starts).size]).toEqual([365, 365])
  },
)
