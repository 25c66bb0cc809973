import { type Dovecot, startDovecot } from '@openagentemail/testkit/peers/dovecot'
import { installed } from '@openagentemail/testkit/peers/installed'
import { type Postfix, startPostfix } from '@openagentemail/testkit/peers/postfix'
import { afterAll, beforeAll, describe, expect, onTestFinished, test, vi } from 'vitest'
import { createRelay } from './index.ts'

vi.setConfig({ testTimeout: 60_000, hookTimeout: 60_000 })

describe.skipIf(!installed('dovecot', 'postfix'))('with Postfix', () => {
  const user = 'ana@example.test'
  const pass = 'pä ss'
  const mail = { from: user, to: [user], raw: Buffer.from('Subject: Hi\r\n\r\nHello\r\n') }
  const outcomes = (result) => result.recipients.map(({ outcome }) => outcome)
  let dovecot: Dovecot
  let postfix: Postfix
  beforeAll(async () => {
    dovecot = await startDovecot({ users: { [user]: pass, 'bo@example.test': pass } })
    postfix = await startPostfix({ dovecot })
  })
  afterAll(() => Promise.all([postfix, dovecot].map((peer) => peer?.[Symbol.asyncDispose]())))

  function relayTo(port, options) {
    const { ca } = dovecot.certificate
    const relay = createRelay({ host: postfix.host, port: postfix[port], user, pass, ca, ...options })
    onTestFinished(relay.close)
    return relay
  }

  test.each(['mxPort', 'port', 'startTlsPort', 'tlsPort'])('sends through %s', async (port) => {
    const relay = relayTo(port, { tls: port === 'tlsPort' })
    await relay.verify()
    expect((await relay.send({ ...mail, to: [user, 'nobody@example.test'] })).recipients).toMatchObject([
      { outcome: 'sent', response: expect.stringContaining('queued as') },
      { outcome: 'failed', response: expect.stringMatching(/^550 .*User unknown/) },
    ])
  })

  test.each(['startTlsPort', 'tlsPort'])('checks the certificate on %s unless told not to', async (port) => {
    const options = { tls: port === 'tlsPort', ca: undefined }
    await expect(relayTo(port, options).verify()).rejects.toMatchObject({ reason: 'tls' })
    await relayTo(port, { ...options, insecureSkipCertificateCheck: true }).verify()
  })

  test('TLS to a plain port is a TLS error', async () => {
    await expect(relayTo('port', { tls: true }).verify()).rejects.toMatchObject({ reason: 'tls' })
  })

  test("a wrong password defers, in the server's words", async () => {
    const result = await relayTo('startTlsPort', { pass: 'wrong' }).send(mail)
    expect(outcomes(result)).toEqual(['deferred'])
    expect(result.error).toMatchObject({ reason: 'login', message: expect.stringContaining('535 5.7.8') })
  })

  test('an abandoned mail never arrives, and a restart between two mails loses neither', async () => {
    const relay = relayTo('startTlsPort')
    const toBo = (subject) => ({
      ...mail,
      to: ['bo@example.test'],
      raw: Buffer.from(`Subject: ${subject}\r\n\r\n`),
    })
    await using inbox = await dovecot.connect('bo@example.test')
    await inbox.mailboxOpen('INBOX')
    const subjects = async () => {
      await inbox.noop()
      return (await inbox.fetchAll('1:*', { envelope: true })).map(({ envelope }) => envelope.subject)
    }
    const onData = () => Promise.reject(new Error('Not recorded'))
    await expect(relay.send(toBo('abandoned'), { onData })).rejects.toThrow('Not recorded')
    expect(outcomes(await relay.send(toBo('first')))).toEqual(['sent'])
    await expect.poll(subjects, { timeout: 30_000 }).toEqual(['first'])
    await expect.poll(postfix.log, { timeout: 30_000 }).toMatch(/to=<bo@example.test>.*: removed/s)
    await postfix.stop()
    await postfix.start()
    expect(outcomes(await relay.send(toBo('second')))).toEqual(['sent'])
    await expect.poll(subjects, { timeout: 30_000 }).toEqual(['first', 'second'])
  })
})
