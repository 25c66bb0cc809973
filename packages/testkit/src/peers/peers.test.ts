import { ImapFlow } from 'imapflow'
import { createTransport } from 'nodemailer'
import postgres from 'postgres'
import { afterAll, afterEach, beforeAll, describe, expect, test, vi } from 'vitest'
import { answers } from './daemon.ts'
import { startDelayProxy } from './delay-proxy.ts'
import { type Dovecot, startDovecot } from './dovecot.ts'
import { installed } from './installed.ts'
import { startNtfy } from './ntfy.ts'
import { type Postfix, startPostfix } from './postfix.ts'
import { startPostgres } from './postgres.ts'
import { startRadicale } from './radicale.ts'
import { type SmtpPeer, startSmtpPeer } from './smtp-peer.ts'

vi.setConfig({ testTimeout: 90_000, hookTimeout: 90_000 })

const users = { 'ana@example.test': 'pä:ss "word', 'all@example.test': 'secret' }
const raw = (subject) => `Subject: ${subject}\r\n\r\nHello\r\n`
const eventually = (read) => expect.poll(read, { timeout: 30_000 })

describe('installed', () => {
  afterEach(() => vi.unstubAllEnvs())

  test('a missing program is an error where peers are required', () => {
    vi.stubEnv('PATH', '/nowhere')
    vi.stubEnv('REQUIRE_PEERS', 'true')
    expect(() => installed('bun')).toThrow(/npm install --global bun/)
  })

  test('elsewhere it is reported once', () => {
    vi.stubEnv('PATH', '/nowhere')
    vi.stubEnv('REQUIRE_PEERS', '')
    vi.stubEnv('SKIPPED_PEERS', '')
    using write = vi.spyOn(process.stderr, 'write').mockReturnValue(true)
    expect([installed('bun'), installed('bun')]).toEqual([false, false])
    expect(write).toHaveBeenCalledOnce()
  })
})

describe.skipIf(!installed('dovecot'))('Dovecot', () => {
  test('keeps mail over a restart, and renumbers it under a new UIDVALIDITY', async () => {
    await using dovecot = await startDovecot({ users })
    const before = await dovecot.connect('ana@example.test')
    for (const subject of ['one', 'two']) await before.append('INBOX', raw(subject), ['\\Seen'])
    const { uidValidity } = await before.mailboxOpen('INBOX')
    await before.messageDelete('1')
    await dovecot.stop()
    expect(await answers(dovecot.port)).toBe(false)
    await eventually(() => before.usable).toBe(false)

    await dovecot.changeUidValidity('ana@example.test')
    const after = await dovecot.connect('ana@example.test')
    expect((await after.mailboxOpen('INBOX')).uidValidity).not.toBe(uidValidity)
    const [mail] = await after.fetchAll('1:*', { envelope: true, flags: true })
    expect(mail).toMatchObject({ uid: 1, envelope: { subject: 'two' } })
    expect(mail.flags).toContain('\\Seen')
  })

  test('hides capabilities, names special folders and takes new users and passwords', async () => {
    await using dovecot = await startDovecot({ users, without: ['MOVE'], specialUse: { Skickat: '\\Sent' } })
    await dovecot.setUser('bo', 'first')
    await dovecot.connect('bo')
    await dovecot.setUser('bo', 'other')
    const client = await dovecot.connect('bo')
    expect(['MOVE', 'UIDPLUS'].map((name) => client.capabilities.has(name))).toEqual([false, true])
    expect(client.secureConnection).toBe(false)
    expect(await client.list()).toMatchObject([{ path: 'INBOX' }, { path: 'Skickat', specialUse: '\\Sent' }])
  })

  test('the delay proxy counts one round trip for each command', async () => {
    await using dovecot = await startDovecot({ users })
    await using proxy = await startDelayProxy({ port: dovecot.port, roundTripMs: 10 })
    const auth = { user: 'all@example.test', pass: 'secret' }
    const client = new ImapFlow({ host: proxy.host, port: proxy.port, auth, logger: false })
    await client.connect()
    const before = proxy.roundTrips()
    await client.noop()
    await client.noop()
    expect(proxy.roundTrips() - before).toBe(2)
    await client.logout()
  })
})

describe.skipIf(!installed('dovecot', 'postfix'))('Postfix', () => {
  let dovecot: Dovecot
  let postfix: Postfix
  let ours: SmtpPeer
  let theirs: SmtpPeer
  beforeAll(async () => {
    dovecot = await startDovecot({ users })
    ours = await startSmtpPeer()
    theirs = await startSmtpPeer({ recipientReplies: { 'gone@theirs.test': 550 } })
    postfix = await startPostfix({
      dovecot,
      catchAll: { domain: 'agents.test', account: 'all@example.test' },
      routes: { 'ours.test': ours.port, 'theirs.test': theirs.port },
    })
  })
  afterAll(() => Promise.all([postfix, dovecot, ours, theirs].map((peer) => peer?.[Symbol.asyncDispose]())))

  const send = (to) =>
    createTransport({ host: postfix.host, port: postfix.mxPort }).sendMail({
      envelope: { from: 'me@ours.test', to },
      raw: raw('Hi'),
    })

  test('records the real recipient of catch-all mail, also after a restart', async () => {
    await postfix.stop()
    expect(await answers(postfix.mxPort)).toBe(false)
    await postfix.start()
    await send('qa@agents.test')
    await using client = await dovecot.connect('all@example.test')
    await eventually(async () => (await client.status('INBOX', { messages: true })).messages).toBe(1)
    await client.mailboxOpen('INBOX')
    const source = String((await client.fetchOne('1', { source: true })).source)
    expect(source).toContain('Delivered-To: all@example.test')
    expect(source).toContain('X-Original-To: qa@agents.test')
    expect(source).toContain('for <qa@agents.test>')
  })

  test('refuses unknown users and unknown domains', async () => {
    await expect(send('nobody@example.test')).rejects.toMatchObject({ responseCode: 550 })
    await expect(send('ana@elsewhere.test')).rejects.toMatchObject({ responseCode: 554 })
  })

  test('bounces to the routed domain of the sender', async () => {
    await send('gone@theirs.test')
    await eventually(() => ours.accepted).toMatchObject([{ from: '', to: ['me@ours.test'] }])
    expect(String(ours.accepted[0].raw)).toContain('Final-Recipient: rfc822; gone@theirs.test')
  })
})

test.skipIf(!installed('radicale'))(
  'Radicale keeps a calendar over a restart, for its owner alone',
  async () => {
    await using radicale = await startRadicale({ users })
    const calendar = await radicale.createCalendar('ana@example.test', 'work', 'R&D')
    await radicale.stop()
    await radicale.start()
    expect(await (await radicale.request('ana@example.test', calendar)).text()).toContain('R&D')
    expect((await radicale.request('all@example.test', calendar)).status).toBe(403)
  },
)

test.skipIf(!installed('ntfy'))('ntfy wants its token, and keeps messages over a restart', async () => {
  await using ntfy = await startNtfy({ auth: true })
  const publish = (headers) => fetch(`${ntfy.url}/alerts`, { method: 'POST', body: 'Hello', headers })
  expect((await publish({})).status).toBe(403)
  expect((await publish({ authorization: `Bearer ${ntfy.token}` })).status).toBe(200)
  await ntfy.stop()
  await ntfy.start()
  expect(await ntfy.messages('alerts')).toMatchObject([{ message: 'Hello' }])
})

test.skipIf(!installed('postgresql'))('PostgreSQL keeps a database over a restart', async () => {
  await using cluster = await startPostgres()
  const url = await cluster.createDatabase()
  await cluster.stop()
  await cluster.start()
  const sql = postgres(url)
  expect(await sql`select current_database() as name`).toEqual([{ name: 'test_1' }])
  await sql.end()
})
