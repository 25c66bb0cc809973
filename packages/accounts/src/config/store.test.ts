import { readFileSync, renameSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { parseEnv } from 'node:util'
import { readSettings, SetupError } from '@openagentemail/tool-schema'
import { describe, expect, test, vi } from 'vitest'
import { accountAt, openWith, PASSWORD, temporaryFolder } from '../../test/setup.ts'
import { accountsOnlySettings, readAccountSettings } from '../settings.ts'
import { openStore } from './store.ts'

const golden = (name) =>
  fileURLToPath(new URL(`../../../../compat/fixtures/upstream-v0.2.1/${name}`, import.meta.url))
const expected = JSON.parse(readFileSync(golden('config-expected.json'), 'utf8'))
const named = (id) => accountAt('me@example.test', 1, 1, { id })
const ids = (accounts) => accounts.list().map(({ id }) => id)

describe('claude-mail-mcp 0.2.1 files', () => {
  test.each(Object.entries(expected.loads))(
    '%s loads',
    async (name, { list_accounts, defaultAccount, effective }) => {
      const { api, accounts } = await openWith(undefined, { settings: { ACCOUNTS_FILE: golden(name) } })
      const note = list_accounts.note && { note: expect.any(String) }
      expect(await api.listAccounts({})).toMatchObject({ ...list_accounts, ...note })
      const store = openStore({ settings: accounts.settings })
      expect(
        store.all().map(({ id, imap, smtp, mail: { draftsFolder, sentFolder } }) => ({
          id,
          imapTls: imap.tls,
          smtpTls: smtp.tls,
          draftsFolder,
          sentFolder,
        })),
      ).toEqual(effective)
      const choose = () => store.choose('', { kind: 'admin' }).id
      if (defaultAccount) expect(choose()).toBe(defaultAccount)
      else expect(choose).toThrow('No mail account')
    },
  )

  test.each(Object.entries(expected.refusedAtStart.documents))('%s stops the start', async (_, document) => {
    const { write, folder } = await openWith(undefined)
    write('accounts.json', document)
    await expect(openWith(undefined, {}, folder)).rejects.toThrow(SetupError)
  })

  test('the environment file is read', () => {
    const env = parseEnv(readFileSync(golden('env.fixture'), 'utf8'))
    expect(readAccountSettings(env)).toMatchObject({
      AUTH_TOKEN: 'fixture token: not a secret',
      ACCOUNTS_FILE: './accounts.full.json',
    })
    expect(readSettings(accountsOnlySettings, env)).toEqual({
      HOST: '127.0.0.1',
      PORT: 21225,
      PUBLIC_URL: 'https://post.example.test',
      LOG_LEVEL: 'info',
    })
    expect(readSettings(accountsOnlySettings, { PORT: '3220x', LOG_LEVEL: 'loud' })).toMatchObject({
      PORT: 3220,
      LOG_LEVEL: 'info',
    })
    expect(() => readSettings(accountsOnlySettings, { PORT: 'x' })).toThrow('PORT')
  })
})

test('follows the file as it is created, broken, renamed over and removed', async () => {
  const log = { warn: vi.fn(), error: vi.fn() }
  const { accounts, write, folder } = await openWith(undefined, { log })
  expect(ids(accounts)).toEqual([])
  write('accounts.json', `\ufeff${JSON.stringify({ version: 1, accounts: [named('a')] })}`)
  expect(ids(accounts)).toEqual(['a'])
  write('accounts.json', `{"pass": ${PASSWORD}`)
  expect([ids(accounts), ids(accounts)]).toEqual([['a'], ['a']])
  expect(log.error).toHaveBeenCalledOnce()
  expect(JSON.stringify(log.error.mock.calls)).not.toContain(PASSWORD)
  write('next.json', { version: 1, accounts: [named('b')] })
  renameSync(join(folder, 'next.json'), join(folder, 'accounts.json'))
  expect(ids(accounts)).toEqual(['b'])
  rmSync(join(folder, 'accounts.json'))
  expect(ids(accounts)).toEqual([])
})

test('a refusal names the field and never its value', async () => {
  const account = named('a')
  account.imap.pass = 12_345_678
  const error = await openWith([account]).catch((thrown) => thrown)
  expect(error.message).toMatch(/accounts\.0\.imap\.pass must be string\.$/)
})

test('an unknown account lists the ids', async () => {
  const { api } = await openWith([named('a'), named('b')])
  await expect(api.listAccountFolders({ account: 'ghost' })).rejects.toThrow('Use one of: a, b.')
})

test('a name and a signature outlast a restart, and accounts.json is not written', async () => {
  const folder = temporaryFolder()
  const { api, settings } = await openWith([named('constructor')], {}, folder)
  const before = readFileSync(settings.ACCOUNTS_FILE)
  await api.updateAccountSettings({ from_name: 'Front desk', signature: 'Regards' })
  await api.updateAccountSettings({ signature: '' })
  expect((await openWith(undefined, {}, folder)).accounts.list()).toMatchObject([
    { from_name: 'Front desk', signature: null },
  ])
  expect(readFileSync(settings.ACCOUNTS_FILE)).toEqual(before)
})
