import { Socket } from 'node:net'
import { createInterface } from 'node:readline'
import { createCertificate } from '@openagentemail/testkit/peers/certificate'
import { startDelayProxy } from '@openagentemail/testkit/peers/delay-proxy'
import { type Dovecot, startDovecot } from '@openagentemail/testkit/peers/dovecot'
import { installed } from '@openagentemail/testkit/peers/installed'
import { startTcpPeer } from '@openagentemail/testkit/peers/tcp-peer'
import { afterAll, beforeAll, describe, expect, onTestFinished, test, vi } from 'vitest'
import { connectImap, toMailServerError } from './index.ts'

vi.setConfig({ testTimeout: 60_000, hookTimeout: 60_000 })

const login = { host: '127.0.0.1', user: 'ana@example.test', pass: 'pä"ss w0rd' }
const because = (reason, words) => ({
  name: 'MailServerError',
  reason,
  message: expect.stringMatching(words),
})

async function connect(options) {
  const client = await connectImap({ ...login, ...options })
  onTestFinished(() => client.close())
  return client
}

describe.skipIf(!installed('dovecot'))('with Dovecot', () => {
  let dovecot: Dovecot
  let ca: string
  beforeAll(async () => {
    dovecot = await startDovecot({ users: { [login.user]: login.pass } })
    ca = dovecot.certificate.ca
  })
  afterAll(() => dovecot?.[Symbol.asyncDispose]())

  test('goes without TLS only where none is offered', async () => {
    expect((await connect({ port: dovecot.port })).secureConnection).toBe(false)
  })

  describe.each([
    ['startTlsPort', false],
    ['tlsPort', true],
  ])('on %s', (port, tls) => {
    test('trusts a further authority, and turns Nagle off', async () => {
      using setNoDelay = vi.spyOn(Socket.prototype, 'setNoDelay')
      const client = await connect({ port: dovecot[port], tls, ca })
      expect(client.tls.authorized).toBe(true)
      expect(setNoDelay).toHaveBeenCalledWith(true)
      expect((await client.mailboxOpen('INBOX')).exists).toBe(0)
    })

    test('refuses an unknown certificate unless told not to check', async () => {
      await expect(connect({ port: dovecot[port], tls })).rejects.toMatchObject(
        because('tls', /unable to verify/),
      )
      const client = await connect({ port: dovecot[port], tls, insecureSkipCertificateCheck: true })
      expect(client.secureConnection).toBe(true)
    })
  })

  test("refuses another host's certificate", async () => {
    const certificate = await createCertificate(['DNS:other.test'])
    await using other = await startDovecot({ users: {}, certificate })
    const connecting = connect({ port: other.startTlsPort, ca: certificate.ca })
    await expect(connecting).rejects.toMatchObject(because('tls', /altnames/))
  })

  test('points to the TLS setting when it does not fit the port', async () => {
    await expect(connect({ port: dovecot.port, tls: true })).rejects.toMatchObject(
      because('tls', /TLS setting/),
    )
    const silent = connect({ port: dovecot.tlsPort, connectTimeoutMs: 300 })
    await expect(silent).rejects.toMatchObject(because('timeout', /expects TLS/))
  })

  test('tells a wrong password from an unknown folder', async () => {
    const wrong = connect({ port: dovecot.port, pass: 'wrong' })
    await expect(wrong).rejects.toMatchObject(because('login', /AUTHENTICATIONFAILED.*Authentication failed/))
    const client = await connect({ port: dovecot.port })
    const error = await client.mailboxOpen('Nowhere').catch(toMailServerError)
    expect(error).toMatchObject(because('refused', /Mailbox doesn't exist: Nowhere/))
  })

  test('outlives a reset, and names it', async () => {
    await using proxy = await startDelayProxy({ port: dovecot.port })
    const client = await connect({ port: proxy.port })
    const closed = new Promise((resolve) => client.once('close', resolve))
    proxy.reset()
    await closed
    expect(await client.list().catch(toMailServerError)).toMatchObject({ reason: 'unreachable' })
    await proxy.stop()
    await expect(connect({ port: proxy.port })).rejects.toMatchObject(because('unreachable', /ECONNREFUSED/))
    await proxy.start()
    expect((await connect({ port: proxy.port })).usable).toBe(true)
  })

  test('an OAuth-only server gets a fresh token each time, and a password is told so', async () => {
    await using outlook = await startDovecot({ users: { [login.user]: 'token-1' }, mechanisms: ['xoauth2'] })
    const tokens = ['token-1', 'token-1', 'token-2']
    const options = { port: outlook.port, accessToken: async () => tokens.shift() }
    expect((await connect(options)).usable).toBe(true)
    await outlook.setUser(login.user, 'token-2')
    await expect(connect(options)).rejects.toMatchObject({ reason: 'login' })
    expect((await connect(options)).usable).toBe(true)
    await expect(connect({ port: outlook.port })).rejects.toMatchObject(
      because('oauth_required', /needs OAuth/),
    )
  })
})

describe('with provider quirks', () => {
  /** `answer` gives a command's status line, null for silence, or nothing for OK. */
  async function scripted(capabilities, answer) {
    const peer = await startTcpPeer((socket) => {
      socket.write('* OK ready\r\n')
      const lines = createInterface(socket).on('error', () => {})
      lines.on('line', (line) => {
        const [tag, command] = line.split(' ')
        if (command === 'CAPABILITY')
          socket.write(`* CAPABILITY IMAP4rev1 ${capabilities}`.trim().concat('\r\n'))
        if (command === 'ID') socket.write('* ID ("name" "Coremail" "vendor" "Mailtech" "TransID" "1")\r\n')
        if (command === 'LIST') socket.write('* LIST () "/" "INBOX"\r\n')
        const status = answer(command, line)
        if (status !== null) socket.write(`${tag} ${status ?? 'OK done'}\r\n`)
      })
    })
    onTestFinished(peer.stop)
    return peer
  }

  test('sends ID after the login, as 163.com demands', async () => {
    let identified = false
    const { port } = await scripted('ID', (command, line) => {
      if (command === 'LOGIN') identified = false
      if (command === 'ID') identified = /"name" "OpenAgentEmail" "version" "\d/.test(line)
      if (command === 'SELECT' && !identified) return 'NO SELECT Unsafe Login'
    })
    expect((await (await connect({ port })).mailboxOpen('INBOX')).path).toBe('INBOX')
  })

  test('sends no password after STARTTLS was offered and refused', async () => {
    const commands = []
    const { port } = await scripted('STARTTLS', (command) => {
      commands.push(command)
      if (command === 'STARTTLS') return 'NO Not now'
    })
    await expect(connect({ port })).rejects.toMatchObject({ reason: 'tls' })
    expect(commands).not.toContain('LOGIN')
  })

  test.each([
    ['', 'NO [UNAVAILABLE] Too many connections', because('refused', /Too many connections/)],
    ['', 'NO Basic authentication is disabled.', because('oauth_required', /Basic authentication/)],
    ['AUTH=XOAUTH2 LOGINDISABLED', 'NO', because('oauth_required', /needs OAuth/)],
  ])('with "%s", explains the answer "%s"', async (capabilities, answer, expected) => {
    const { port } = await scripted(capabilities, (command) => (command === 'LOGIN' ? answer : undefined))
    await expect(connect({ port, pass: 'secret' })).rejects.toMatchObject(expected)
  })

  test('keeps a password that the server repeats out of the error', async () => {
    const { port } = await scripted('', (command, line) => (command === 'LOGIN' ? `BAD ${line}` : undefined))
    const error = await connect({ port, pass: 'hun"ter2' }).catch((thrown) => thrown)
    expect(error.message).toContain('"***"')
    expect(JSON.stringify(error, Object.getOwnPropertyNames(error))).not.toContain('ter2')
  })

  test('gives up on a login that is never answered, and hangs up', async () => {
    const peer = await scripted('', (command) => (command === 'LOGIN' ? null : undefined))
    const connecting = connect({ port: peer.port, pass: 'secret', connectTimeoutMs: 300 })
    await expect(connecting).rejects.toMatchObject({ reason: 'timeout' })
    await expect.poll(() => peer.connections.open, { timeout: 20_000 }).toBe(0)
  })

  test('gives up on a command that is never answered', async () => {
    const { port } = await scripted('', (command) => (command === 'SELECT' ? null : undefined))
    const client = await connect({ port, pass: 'secret', silenceTimeoutMs: 1500 })
    expect(await client.mailboxOpen('INBOX').catch(toMailServerError)).toMatchObject({
      reason: 'unreachable',
    })
  })

  test('says why no token could be had', async () => {
    const { port } = await scripted('', () => {})
    const connecting = connect({ port, accessToken: () => Promise.reject(new Error('invalid_grant')) })
    await expect(connecting).rejects.toMatchObject(because('login', /invalid_grant/))
  })
})
