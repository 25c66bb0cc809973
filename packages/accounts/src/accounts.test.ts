import { startDelayProxy } from '@openagentemail/testkit/peers/delay-proxy'
import { installed } from '@openagentemail/testkit/peers/installed'
import { startRadicale } from '@openagentemail/testkit/peers/radicale'
import { accountMailOperations, jsonSchemaOf } from '@openagentemail/tool-schema'
import { expect, test, vi } from 'vitest'
import { accountAt, disposed, openWith, PASSWORD } from '../test/setup.ts'

const loaded = vi.hoisted(() => new Set())
vi.mock('@openagentemail/net/imap', (original) => loaded.add('imap') && original())
vi.mock('@openagentemail/mime', (original) => loaded.add('mime') && original())

test('the mail libraries load at first use', async () => {
  const { api } = await openWith([])
  await api.listAccounts({})
  expect(loaded.size).toBe(0)
  await expect(api.listAccountFolders({})).rejects.toThrow('No mail account')
  expect(loaded).toEqual(new Set(['imap', 'mime']))
})

test.runIf(installed('radicale'))('closing lets a calendar call that is under way finish', async () => {
  const radicale = disposed(await startRadicale({ users: { ana: PASSWORD } }))
  await radicale.createCalendar('ana', 'work')
  const proxy = disposed(await startDelayProxy({ port: radicale.port, roundTripMs: 50 }))
  const caldav = { url: `http://127.0.0.1:${proxy.port}/`, user: 'ana', pass: PASSWORD }
  const { api, accounts } = await openWith([accountAt('ana@example.test', 1, 1, { caldav })])
  const listed = api.listCalendars({})
  await vi.waitFor(() => expect(proxy.roundTrips()).toBeGreaterThan(0), { timeout: 20_000, interval: 5 })
  await accounts.close()
  expect(await listed).toMatchObject([{ displayName: 'work' }])
})

test('every tool argument has one type, except recipients', () => {
  const untyped = accountMailOperations.flatMap(({ input }) =>
    Object.entries(jsonSchemaOf(input).properties)
      .filter(([, { type }]) => typeof type !== 'string')
      .map(([name]) => name),
  )
  expect(new Set(untyped)).toEqual(new Set(['to', 'cc', 'bcc']))
})
