import { createCertificate } from '@openagentemail/testkit/peers/certificate'
import { freePort } from '@openagentemail/testkit/peers/free-port'
import { installed } from '@openagentemail/testkit/peers/installed'
import { startShippedPostfix } from '@openagentemail/testkit/peers/shipped-postfix'
import { startSmtpPeer } from '@openagentemail/testkit/peers/smtp-peer'
import { createTransport } from 'nodemailer'
import { afterAll, beforeAll, describe, expect, test, vi } from 'vitest'
import { useServer } from '../use-server.ts'
import { composed } from './compose.ts'

const soon = (check) => vi.waitFor(check, { timeout: 30_000, interval: 100 })

describe.skipIf(!installed('postfix', 'sasl', 'docker-compose'))('the shipped Postfix', () => {
  let postfix
  let recipient
  let sender
  const server = useServer(async () => {
    // With one name for both, Postfix could take the server for itself.
    const names = { DOMAIN: 'agents.test', MAIL_HOSTNAME: 'agents.test' }
    const { services } = await composed(['postfix'], { ...names, POSTFIX_PASSWORD: 'a $ecret %s' })
    recipient = await startSmtpPeer({
      certificate: await createCertificate(),
      recipientReplies: { 'gone@shop.example': '550 5.1.1 No such user' },
    })
    const smtpPort = await freePort()
    postfix = await startShippedPostfix({
      env: services.postfix.environment,
      capabilities: services.postfix.cap_add,
      routes: { 'shop.example': `[127.0.0.1]:${recipient.port}`, 'agents.test': `[127.0.0.2]:${smtpPort}` },
      smtpPort,
    })
    const { SMTP_USER, SMTP_PASS } = services.api.environment
    const relay = { SMTP_HOST: '127.0.0.1', SMTP_PORT: postfix.port, SMTP_USER, SMTP_PASS }
    return { env: { ...relay, SMTP_LISTEN: `127.0.0.2:${smtpPort}` } }
  })
  beforeAll(async () => {
    sender = await server.identity()
  })
  afterAll(() => Promise.all([postfix, recipient].map((peer) => peer?.[Symbol.asyncDispose]())))

  const send = (to, more) =>
    server.request('POST', '/v1/send', {
      token: sender.token,
      body: { from: sender.address, to, subject: 'Grüße', text: 'Hello', ...more },
    })

  test('delivers signed mail over TLS, past its stock size limit', async () => {
    const attachments = [{ filename: 'a.bin', contentBase64: Buffer.alloc(9e6).toString('base64') }]
    const response = await send('orders@shop.example', { attachments })
    expect(await response.json()).toMatchObject({ queued: true })
    await soon(() => expect(recipient.accepted).toHaveLength(1))
    const [{ raw, ...envelope }] = recipient.accepted
    expect(envelope).toMatchObject({ from: sender.address, to: ['orders@shop.example'], secure: true })
    expect(raw.length).toBeGreaterThan(12e6)
    expect(String(raw.subarray(0, 2000))).toContain('DKIM-Signature')
  })

  test('brings a bounce back to its sender', async () => {
    await send('gone@shop.example')
    await soon(async () => {
      const history = await server.request('GET', '/v1/send/history', { token: sender.token })
      expect(await history.text()).toContain('"bounced"')
    })
  })

  test.each([
    ['no login', undefined, 'orders@shop.example', '554'],
    ['no login, even to our own domain', undefined, 'qa@agents.test', '554'],
    ['a wrong password', { user: 'api', pass: 'wrong' }, 'orders@shop.example', '535'],
  ])('relays nothing from its own machine with %s', async (_, auth, to, code) => {
    const mailer = createTransport({ host: '127.0.0.1', port: postfix.port, auth })
    await expect(mailer.sendMail({ from: sender.address, to, text: 'Hello' })).rejects.toThrow(code)
  })

  test('starts again on its own queue', async () => {
    await postfix.stop()
    await postfix.start()
    await send('later@shop.example')
    await soon(() => expect(recipient.accepted.at(-1).to).toEqual(['later@shop.example']))
  })
})
