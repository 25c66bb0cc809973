import { setTimeout as sleep } from 'node:timers/promises'
import { createCertificate } from '@openagentemail/testkit/peers/certificate'
import { startSmtpPeer } from '@openagentemail/testkit/peers/smtp-peer'
import { startTcpPeer } from '@openagentemail/testkit/peers/tcp-peer'
import * as fc from 'fast-check'
import { describe, expect, onTestFinished, test, vi } from 'vitest'
import { createRelay } from './index.ts'

vi.setConfig({ testTimeout: 60_000 })

const mail = { from: 'qa@agents.test', to: ['ana@x.test'], raw: Buffer.from('Subject: Hi\r\n\r\nHello\r\n') }
const outcomes = (result) => result.recipients.map(({ outcome }) => outcome)
const eventually = (read) => expect.poll(read, { timeout: 20_000 })

async function setUp(script = {}, options = {}) {
  const peer = await startSmtpPeer(script)
  const relay = createRelay({ host: peer.host, port: peer.port, ...options })
  onTestFinished(() => relay.close().then(peer.stop))
  return { peer, relay }
}

describe.each([true, false])('outcomes, pipelining %s', (pipelining) => {
  const server = { hidePIPELINING: !pipelining }
  const recipientReplies = { 'gone@x.test': '550 No such user', 'full@x.test': '452 Mailbox full' }
  const three = { ...mail, to: ['gone@x.test', 'ana@x.test', 'full@x.test'] }

  test('each recipient has its own', async () => {
    const { peer, relay } = await setUp({ server, recipientReplies })
    expect(await relay.send(three)).toEqual({
      recipients: [
        { address: 'gone@x.test', outcome: 'failed', response: '550 No such user' },
        { address: 'ana@x.test', outcome: 'sent', response: '250 Queued as 1' },
        { address: 'full@x.test', outcome: 'deferred', response: '452 Mailbox full' },
      ],
      response: '250 Queued as 1',
    })
    expect(peer.accepted).toMatchObject([{ from: mail.from, to: ['ana@x.test'], raw: mail.raw }])
  })

  test('also when all are refused, and then nothing is recorded or retried', async () => {
    const { peer, relay } = await setUp({ server, recipientReplies })
    await relay.send(mail)
    const onData = vi.fn()
    const result = await relay.send({ ...mail, to: ['gone@x.test', 'full@x.test'] }, { onData })
    expect([outcomes(result), result.error.reason]).toEqual([['failed', 'deferred'], 'refused'])
    expect([onData.mock.calls.length, peer.connections.total]).toEqual([0, 1])
  })

  test.each([
    [451, 'deferred', 'refused', 0],
    [421, 'deferred', 'refused', 0],
    [554, 'failed', 'refused', 0],
    ['close', 'unknown', 'unreachable', 1],
    ['silence', 'unknown', 'timeout', 1],
  ])('%s after the dot is %s, and is not sent again', async (reply, outcome, reason, kept) => {
    const script = { server, recipientReplies, dataReplies: [250, reply] }
    const { peer, relay } = await setUp(script, { silenceTimeoutMs: 2000 })
    await relay.send(mail)
    const result = await relay.send(three)
    expect([outcomes(result), result.error.reason]).toEqual([['failed', outcome, 'deferred'], reason])
    expect([peer.accepted.length, peer.connections.total]).toEqual([1 + kept, 1])
    expect(outcomes(await relay.send(mail))).toEqual(['sent'])
  })

  test.each([
    [451, 'deferred'],
    [530, 'deferred'],
    [553, 'failed'],
  ])('%s for the sender is %s', async (reply, outcome) => {
    const { relay } = await setUp({ server, senderReplies: [reply] })
    const response = `${reply} Refused as scripted`
    expect((await relay.send(mail)).recipients).toEqual([{ address: 'ana@x.test', outcome, response }])
  })

  test('a pooled connection that the server has tired of is replaced', async () => {
    const { peer, relay } = await setUp({ server, senderReplies: [250, '421 Too many messages'] })
    await relay.send(mail)
    expect(outcomes(await relay.send(mail))).toEqual(['sent'])
    expect([peer.accepted.length, peer.connections.total]).toEqual([2, 2])
  })
})

describe('onData', () => {
  test('holds the delivery back until it is done', async () => {
    const { peer, relay } = await setUp()
    const onData = vi.fn(() => sleep(200).then(() => peer.accepted.length))
    expect(outcomes(await relay.send(mail, { onData }))).toEqual(['sent'])
    expect(onData.mock.settledResults).toEqual([{ type: 'fulfilled', value: 0 }])
  })

  test('delivers nothing if it rejects', async () => {
    const { peer, relay } = await setUp()
    const error = Object.freeze(new Error('Database down'))
    await expect(relay.send(mail, { onData: () => Promise.reject(error) })).rejects.toBe(error)
    await eventually(() => peer.connections.open).toBe(0)
    expect(peer.accepted).toEqual([])
    expect(outcomes(await relay.send(mail))).toEqual(['sent'])
  })

  test('a connection lost meanwhile is deferred, once it is done', async () => {
    const { peer, relay } = await setUp()
    const onData = vi.fn(async () => {
      peer.reset()
      await sleep(300)
    })
    expect(outcomes(await relay.send(mail, { onData }))).toEqual(['deferred'])
    expect(onData).toHaveResolvedTimes(1)
    expect(peer.accepted).toEqual([])
  })

  test('is not reached when a large upload breaks off', async () => {
    const { peer, relay } = await setUp({ server: { onData: () => peer.reset() } })
    const onData = vi.fn()
    const result = await relay.send({ ...mail, raw: Buffer.alloc(40_000_000, 'Line\r\n') }, { onData })
    expect([outcomes(result), onData.mock.calls]).toEqual([['deferred'], []])
  })
})

describe('connections', () => {
  test('are bounded, shared, and closed when idle', async () => {
    const { peer, relay } = await setUp({}, { maxConnections: 3, idleTimeoutMs: 500 })
    const results = await Promise.all(Array.from({ length: 40 }, () => relay.send(mail)))
    expect(results.flatMap(outcomes)).toEqual(Array(40).fill('sent'))
    expect([peer.accepted.length, peer.connections.total]).toEqual([40, 3])
    await eventually(() => peer.connections.open).toBe(0)
  })

  test.each([0, 100])('one that was reset %i ms ago is replaced', async (delay) => {
    const { peer, relay } = await setUp()
    await relay.send(mail)
    peer.reset()
    if (delay) await sleep(delay)
    expect(outcomes(await relay.send(mail))).toEqual(['sent'])
    expect(peer.accepted).toHaveLength(2)
  })

  test('a server that is down defers, until it is back', async () => {
    const { peer, relay } = await setUp()
    await peer.stop()
    const result = await relay.send(mail)
    expect([outcomes(result), result.error.reason]).toEqual([['deferred'], 'unreachable'])
    await peer.start()
    expect(outcomes(await relay.send(mail))).toEqual(['sent'])
  })

  test.each([
    ['refused', (socket) => socket.end('554 No service\r\n')],
    ['unreachable', (socket) => socket.end()],
    ['timeout', (socket) => socket.resume()],
  ])('a greeting that fails as %s defers', async (reason, serve) => {
    await using peer = await startTcpPeer(serve)
    const result = await createRelay({ host: peer.host, port: peer.port, connectTimeoutMs: 2000 }).send(mail)
    expect([outcomes(result), result.error.reason]).toEqual([['deferred'], reason])
  })

  test('closing finishes the send under way and defers the rest', async () => {
    const { peer, relay } = await setUp({ dataDelayMs: 100 }, { maxConnections: 1 })
    const sends = [relay.send(mail), relay.send(mail)]
    await relay.close()
    expect(peer.accepted).toHaveLength(1)
    expect((await Promise.all(sends)).flatMap(outcomes)).toEqual(['sent', 'deferred'])
    await eventually(() => peer.connections.open).toBe(0)
  })
})

describe('login', () => {
  test('a token is fetched for each connection, and a password is told to use OAuth', async () => {
    const accessTokens = { ana: 'token-1' }
    let token = 'token-1'
    const { peer, relay } = await setUp({ accessTokens }, { user: 'ana', accessToken: async () => token })
    expect(outcomes(await relay.send(mail))).toEqual(['sent'])
    accessTokens.ana = 'token-2'
    peer.reset()
    const expired = await relay.send(mail)
    expect([outcomes(expired), expired.error.reason]).toEqual([['deferred'], 'login'])
    token = 'token-2'
    expect(outcomes(await relay.send(mail))).toEqual(['sent'])
    const withPassword = createRelay({ host: peer.host, port: peer.port, user: 'ana', pass: 'secret' })
    await expect(withPassword.verify()).rejects.toMatchObject({ reason: 'oauth_required' })
  })

  test('a password that the server repeats stays out of the result', async () => {
    const onAuth = ({ password }, _session, done) => done(new Error(`Not ${password}`))
    const { relay } = await setUp({ users: {}, server: { onAuth } }, { user: 'ana', pass: 'hunter2' })
    expect((await relay.send(mail)).response).toMatch(/did not accept the login: 535 Not \*\*\*$/)
  })

  test('a connection lost during the login is not a wrong password', async () => {
    const { peer, relay } = await setUp(
      { users: {}, server: { onAuth: () => peer.reset() } },
      { user: 'a', pass: 'b' },
    )
    await expect(relay.verify()).rejects.toMatchObject({ reason: 'unreachable' })
  })

  test.each([true, false])("the certificate must be this host's (implicit TLS %s)", async (tls) => {
    for (const [name, outcome] of [
      ['IP:127.0.0.1', 'sent'],
      ['DNS:other.test', 'deferred'],
    ]) {
      const certificate = await createCertificate([name])
      const { peer, relay } = await setUp({ certificate, implicitTls: tls }, { tls, ca: certificate.ca })
      const result = await relay.send(mail)
      expect(outcomes(result)).toEqual([outcome])
      expect(result.error?.reason ?? peer.accepted[0].secure).toBe(outcome === 'sent' || 'tls')
      peer.reset()
    }
  })
})

describe('content', () => {
  test('8BITMIME and SMTPUTF8 are declared only where needed', async () => {
    const { peer, relay } = await setUp()
    await relay.send({ ...mail, from: '' })
    await relay.send({ ...mail, to: ['jörg@x.test'], raw: Buffer.from('Subject: Hi\r\n\r\nGrüße\r\n') })
    expect(peer.accepted.map(({ parameters }) => parameters)).toEqual([
      {},
      { BODY: '8BITMIME', SMTPUTF8: true },
    ])
  })

  test('without SMTPUTF8, a domain goes as punycode and a non-ASCII name fails', async () => {
    const { relay } = await setUp({ server: { hideSMTPUTF8: true } })
    const result = await relay.send({ ...mail, to: ['ana@bücher.test', 'jörg@x.test'] })
    expect(outcomes(result)).toEqual(['sent', 'failed'])
    expect(result.recipients[1].response).toContain('SMTPUTF8')
  })

  test('an address cannot add a command, a parameter or a recipient', async () => {
    const { peer, relay } = await setUp()
    const bad = ['a@x.test>\r\nRCPT TO:<b@x.test', 'a@x.test NOTIFY=NEVER', 'a\0@x.test', '']
    const result = await relay.send({ ...mail, to: [...bad, 'ana@x.test', 'ana@x.test'] })
    expect(outcomes(result)).toEqual(['failed', 'failed', 'failed', 'failed', 'sent', 'sent'])
    expect(outcomes(await relay.send({ ...mail, from: bad[0] }))).toEqual(['failed'])
    expect(peer.accepted).toMatchObject([{ to: ['ana@x.test'] }])
  })

  test('a mail over the announced size fails, naming it', async () => {
    const { relay } = await setUp({ server: { size: 10 } })
    const result = await relay.send(mail)
    expect([outcomes(result), result.response]).toEqual([['failed'], expect.stringContaining('allowed 10')])
  })

  test('no mix of dots and line ends cuts a mail short', async () => {
    const { peer, relay } = await setUp()
    const text = fc.string({ unit: fc.constantFrom('.', '\r', '\n', '\r\n', 'QUIT') })
    const arrivesWhole = fc.property(text, async (middle) => {
      const sent = `Subject: Hi\r\n\r\n${middle}end\r\n`
      await relay.send({ ...mail, raw: Buffer.from(sent) })
      expect(String(peer.accepted.pop().raw)).toBe(sent.replace(/\r\n|\r|\n/g, '\r\n'))
    })
    await fc.assert(arrivesWhole, { seed: 1 })
  })
})
