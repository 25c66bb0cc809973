import { existsSync, mkdirSync, readFileSync, statSync, utimesSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { createRunner } from '@openagentemail/policy'
import { installed } from '@openagentemail/testkit/peers/installed'
import { accountAdminOperations, accountOperations, agentOperations } from '@openagentemail/tool-schema'
import { describe, expect, test } from 'vitest'
import { accountAt, newUser, openWith, temporaryFolder, useDovecot } from '../../test/setup.ts'

const settings = { AUTH_TOKEN: 'the-legacy-token' }
const hello = { to: 'a@ok.test', subject: 'Secret subject', text: 'Secret text' }
const forbidden = { status: 403 }
const toolsOf = (accounts, caller) => accounts.toolsFor(caller).map(({ tool }) => tool.name)

test('each kind of caller stays with its own operations', async () => {
  const { accounts } = await openWith([], { settings })
  const client = accounts.clients.authenticate(settings.AUTH_TOKEN)
  client.rights.allowTools = [...agentOperations, ...accountAdminOperations].map(
    ({ name, tool }) => tool?.name ?? name,
  )
  const identity = { kind: 'identity', key: 'i', scopes: null, mailbox: { id: 1, address: 'qa@agents.test' } }
  const all = [...agentOperations, ...accountOperations]
  const run = createRunner(Object.fromEntries(all.map(({ name }) => [name, async () => ({})])), {
    limiter: async () => {},
    audit() {},
  })
  const attempt = (caller, operation) => run(caller, operation, operation.example, { via: 'rest' })
  for (const operation of [...agentOperations, ...accountAdminOperations])
    await expect(attempt(client, operation)).rejects.toMatchObject(forbidden)
  for (const operation of accountOperations) {
    await expect(attempt(identity, operation)).rejects.toMatchObject(forbidden)
    await expect(attempt({ kind: 'admin' }, operation)).resolves.toEqual({})
  }
  expect(accounts.toolsFor(identity)).toEqual([])
})

test('tokens are added, rotated and revoked, and kept only as hashes', async () => {
  const { accounts } = await openWith([], { settings })
  const { clients } = accounts
  const first = await clients.add('reader', { preset: 'read-only', denyTools: ['get_attachment'] })
  const caller = clients.authenticate(first)
  expect(toolsOf(accounts, caller)).toContain('get_message')
  for (const tool of ['get_attachment', 'create_draft']) expect(toolsOf(accounts, caller)).not.toContain(tool)
  await expect(clients.add('reader')).rejects.toThrow('already')
  const second = await clients.rotate('reader')
  expect([await caller.stillValid(), clients.authenticate(second).clientId]).toEqual([false, 'reader'])
  expect(readFileSync(accounts.settings.CLIENTS_FILE, 'utf8')).not.toContain(second)
  expect(toolsOf(accounts, clients.authenticate(settings.AUTH_TOKEN))).toContain('send_message')
  await clients.revoke('reader')
  await clients.revoke('legacy')
  expect([second, settings.AUTH_TOKEN, ''].map(clients.authenticate)).toEqual([
    undefined,
    undefined,
    undefined,
  ])
  expect(clients.list().map(({ status }) => status)).toEqual(['revoked', 'revoked'])
})

test('a change waits out the lock of a process that was killed', async () => {
  const { accounts } = await openWith([], { settings })
  const lock = `${accounts.settings.CLIENTS_FILE}.lock`
  const then = new Date(Date.now() - 9500)
  mkdirSync(lock)
  utimesSync(lock, then, then)
  await accounts.clients.revoke('legacy')
  expect(accounts.clients.authenticate(settings.AUTH_TOKEN)).toBeUndefined()
  expect(existsSync(lock)).toBe(false)
})

test('logins have full access without the file, and its rules with it', async () => {
  const { accounts, write } = await openWith([], { settings })
  const { forLogin, authenticate } = accounts.clients
  expect(forLogin({ clientId: 'c' }).rights.capabilities).toContain('destructive')
  const rule = {
    id: 'ann',
    match: { oauthUser: 'ann' },
    preset: 'organize',
    notBefore: '2026-01-01T00:00:00Z',
  }
  write('clients.json', { version: 1, clients: [rule] })
  expect(forLogin({ clientId: 'c', user: 'bo' }).rights.capabilities).toEqual([
    'read',
    'calendar-read',
    'draft',
  ])
  expect(forLogin({ clientId: 'c', user: 'ann', issuedAt: new Date('2026-02-01') }).clientId).toBe('ann')
  expect(forLogin({ clientId: 'c', user: 'ann', issuedAt: new Date('2025-12-01') })).toBeUndefined()
  write('clients.json', { version: 1, defaultPolicy: 'read-only', clients: [] })
  expect(forLogin({ clientId: 'c' }).rights.capabilities).not.toContain('draft')
  write('clients.json', { version: 1, clients: [{ id: 'x', preset: 'read_only' }] })
  expect(() => authenticate(settings.AUTH_TOKEN)).toThrow(expect.objectContaining({ status: 503 }))
})

test('a client sees only its accounts', async () => {
  const { accounts } = await openWith(['a', 'b'].map((id) => accountAt('me@example.test', 1, 1, { id })))
  const api = accounts.as(
    accounts.clients.authenticate(await accounts.clients.add('c', { preset: 'full', accounts: ['b'] })),
  )
  expect((await api.listAccounts({})).accounts).toMatchObject([{ id: 'b' }])
  expect((await api.updateAccountSettings({ signature: 'x' })).account.id).toBe('b')
  await expect(api.listAccountFolders({ account: 'a' })).rejects.toMatchObject(forbidden)
})

describe.runIf(installed('dovecot'))('a limited client', () => {
  const dovecot = useDovecot()

  async function limited(policy, options) {
    const user = await newUser(dovecot(), options)
    const { clients, as } = user.accounts
    return { ...user, api: as(clients.authenticate(await clients.add('agent', policy))) }
  }

  test('has every parsed recipient checked, in drafts that it sends too', async () => {
    const { api, relay } = await limited({
      preset: 'full',
      sendRecipientAllowlist: ['@ok.test', 'Boss@no.test'],
    })
    for (const input of [
      { to: 'a@no.test, b@ok.test' },
      { bcc: 'a@no.test' },
      { cc: 'Team: a@no.test;' },
      { to: '"b@ok.test" <a@no.test>' },
      { to: 'a@not-ok.test' },
      { to: 'a%no.test@ok.test' },
    ]) {
      await expect(api.sendAccountMessage({ ...hello, ...input })).rejects.toMatchObject(forbidden)
    }
    const { uid } = await api.createAccountDraft({ ...hello, bcc: 'a@no.test' })
    await expect(api.sendAccountMessage({ draft_uid: uid })).rejects.toMatchObject(forbidden)
    await api.sendAccountMessage({ ...hello, to: 'A@OK.test, boss@no.test' })
    expect(relay.accepted).toHaveLength(1)
  })

  test('cannot delete for good through allowTools or a flag', async () => {
    const { api, put } = await limited({ preset: 'read-only', allowTools: ['delete_message', 'set_flags'] })
    const message = { mailbox: 'INBOX', uid: await put() }
    await expect(api.deleteAccountMessages({ ...message, permanent: true })).rejects.toMatchObject(forbidden)
    await expect(api.flagAccountMessages({ ...message, add: ['\\DELETED'] })).rejects.toMatchObject(forbidden)
    expect((await api.deleteAccountMessages(message)).moved_to).toBe('Trash')
  })

  test('keeps to its send rate with parallel sends, and a refused send is not counted', async () => {
    let time = Date.now()
    const { api, relay } = await limited(
      { preset: 'full', sendRateLimit: { perHour: 2 } },
      { now: () => new Date(time), smtp: { dataReplies: [554] } },
    )
    await expect(api.sendAccountMessage(hello)).rejects.toMatchObject({ code: 'send_refused' })
    await Promise.allSettled([1, 2, 3, 4].map(() => api.sendAccountMessage(hello)))
    expect(relay.accepted).toHaveLength(2)
    time += 3_600_000
    await api.sendAccountMessage(hello)
    expect(relay.accepted).toHaveLength(3)
  })

  test('leaves a line without content for each call, in a log that rotates', async () => {
    const AUDIT_LOG = join(temporaryFolder(), 'audit.log')
    writeFileSync(AUDIT_LOG, Buffer.alloc(5 * 1024 * 1024))
    const { api } = await limited(
      { preset: 'read-only', allowTools: ['send_message'] },
      { settings: { AUDIT_LOG } },
    )
    await api.sendAccountMessage(hello)
    await Promise.allSettled([
      api.createAccountDraft(hello),
      api.getAccountMessage({ mailbox: 'INBOX', uid: 7 }),
    ])
    const log = readFileSync(AUDIT_LOG, 'utf8')
    expect(
      log
        .trim()
        .split('\n')
        .map((line) => JSON.parse(line)),
    ).toMatchObject([
      { clientId: 'agent', tool: 'send_message', account: 'home', recipients: 1, result: 'ok' },
      { tool: 'create_draft', result: 'denied' },
      { tool: 'get_message', mailbox: 'INBOX', uid: 7, result: 'error', reason: 'not_found' },
    ])
    expect(log).not.toMatch(/Secret|ok\.test/)
    expect(statSync(`${AUDIT_LOG}.1`).size).toBe(5 * 1024 * 1024)
  })
})
