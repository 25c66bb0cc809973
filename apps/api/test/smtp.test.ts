import { randomBytes } from 'node:crypto'
import fs from 'node:fs/promises'
import path from 'node:path'
import { mcpHttp, mcpStdio } from '@openagentemail/testkit/interfaces'
import { rawMail } from '@openagentemail/testkit/mail'
import { createCertificate } from '@openagentemail/testkit/peers/certificate'
import { run } from '@openagentemail/testkit/peers/daemon'
import { installed } from '@openagentemail/testkit/peers/installed'
import { startServer } from '@openagentemail/testkit/server'
import { openSmtp } from '@openagentemail/testkit/smtp-session'
import { emptyFolder } from '@openagentemail/testkit/storage'
import { createTransport } from 'nodemailer'
import { describe, expect, test } from 'vitest'
import { useServer } from './use-server.ts'

const MAX_BYTES = 2_000_000
const server = useServer({ env: { MAX_MESSAGE_BYTES: MAX_BYTES } })
const subjects = async ({ client, address }) =>
  (await client.listMessages({ address })).messages.map(({ subject }) => subject)

describe.each([mcpHttp, mcpStdio])('real senders, read through $name', ({ connect }) => {
  async function expectCodes(send) {
    const { address, token } = await server.identity()
    await using agent = await connect(server.url, token)
    for (const code of ['305118', '774102']) {
      await send(address, code)
      expect(await agent.call('mail_wait_for', { address })).toMatchObject({
        otp: { codes: [code] },
        text: expect.stringMatching(/^\[UNTRUSTED EXTERNAL EMAIL — START/),
      })
    }
  }

  test.skipIf(!installed('swaks'))('swaks', () =>
    expectCodes((to, code) => {
      const body = `Order 771204 of 20270114, total 1299.00. Your sign-in code is ${code}. © 2027`
      const connection = ['--server', `127.0.0.1:${server.smtpPort}`, '--helo', 'shop.example']
      return run('swaks', [
        ...connection,
        '--from',
        'a@shop.example',
        '--to',
        to,
        '--h-Subject',
        'Sign in',
        '--body',
        body,
      ])
    }),
  )

  test('nodemailer, as Bcc', () =>
    expectCodes((bcc, code) =>
      createTransport({ host: '127.0.0.1', port: server.smtpPort }).sendMail({
        from: 'Laden Müller <a@shop.example>',
        bcc,
        subject: 'Bestätige deine Anmeldung',
        html: `<p>Type this code to continue:</p><table><tr><td style="font:bold 30px Arial">${code}</td></tr></table>`,
      }),
    ))
})

test('offers its extensions, and neither a login nor a certificate that it was not given', async () => {
  using smtp = await openSmtp(server.smtpPort)
  const offer = await smtp.command('EHLO shop.example')
  for (const extension of [`SIZE ${MAX_BYTES}`, '8BITMIME', 'SMTPUTF8', 'PIPELINING'])
    expect(offer).toContain(extension)
  expect(offer).not.toMatch(/AUTH|STARTTLS/)
})

test('takes mail for identities only, and never relays', async () => {
  const qa = await server.identity()
  using smtp = await openSmtp(server.smtpPort)
  await smtp.command('MAIL FROM:<jürgen@shop.example> SMTPUTF8 BODY=8BITMIME')
  expect(await smtp.command('RCPT TO:<nobody@agents.test>')).toMatch(/^550 .*No such address/)
  expect(await smtp.command('RCPT TO:<someone@elsewhere.example>')).toMatch(/^550 .*Relaying denied/)
  expect(await smtp.command(`RCPT TO:<${qa.address.toUpperCase()}>`)).toMatch(/^250/)
  expect(await smtp.data(rawMail({ subject: 'Grüße', text: '.\r\n.leading dot' }))).toMatch(/^250/)
  expect((await qa.client.waitForMessage({ address: qa.address })).text.trim()).toBe('.\n.leading dot')
  expect(await subjects(qa)).toEqual(['Grüße'])
})

test.each(['\n', '\r\n'])(
  'leading dots come as they were written, in lines that end with %j',
  async (end) => {
    const { address, client } = await server.identity()
    const lines = ['Subject: Dots', '', '.', '.NET', 'a..b', '..', '...', '', '.last']
    const raw = Buffer.from(`${lines.join(end)}\r\n`)
    using smtp = await openSmtp(server.smtpPort)
    expect(await smtp.deliver(address, raw)).toMatch(/^250/)
    const { id } = await client.waitForMessage({ address })
    const { content } = await client.downloadSource({ address, id })
    expect(String(Buffer.from(content))).toBe(String(raw))
  },
)

test('takes mail for Postmaster with no domain, once the owner has created it', async () => {
  const postmaster = await server.identity({ localpart: 'postmaster' })
  using smtp = await openSmtp(server.smtpPort)
  expect(await smtp.deliver('Postmaster', rawMail({ subject: 'Trouble' }))).toMatch(/^250/)
  expect(await subjects(postmaster)).toEqual(['Trouble'])
})

test('refuses mail past a limit, names the limit, and stays usable', async () => {
  const qa = await server.identity()
  using smtp = await openSmtp(server.smtpPort)
  expect(await smtp.command(`MAIL FROM:<a@shop.example> SIZE=${MAX_BYTES + 1}`)).toMatch(/^552 .*2000000/)
  const large = rawMail({ attachment: { filename: 'a.bin', content: randomBytes(MAX_BYTES) } })
  expect(await smtp.deliver(qa.address, large)).toMatch(/^552 .*2000000/)
  expect(await smtp.deliver(qa.address, rawMail({ html: '<b>'.repeat(50_000) }))).toMatch(
    /^552 .*nested deeper/,
  )
  expect(await smtp.deliver(qa.address, rawMail({ subject: 'Small' }))).toMatch(/^250/)
  expect(await subjects(qa)).toEqual(['Small'])
})

test('a mail cut off part-way is not stored', async () => {
  const qa = await server.identity()
  {
    using smtp = await openSmtp(server.smtpPort)
    for (const line of ['MAIL FROM:<a@shop.example>', `RCPT TO:<${qa.address}>`, 'DATA'])
      await smtp.command(line)
    smtp.write('Subject: Half\r\n\r\nof a')
  }
  await server.deliver(qa.address, { subject: 'Whole' })
  expect(await subjects(qa)).toEqual(['Whole'])
})

test('limits connections, and drops a sender that never finishes', async () => {
  await using strict = await startServer({ env: { SMTP_MAX_CONNECTIONS: 1, SMTP_MESSAGE_TIMEOUT_SEC: 2 } })
  using first = await openSmtp(strict.smtpPort)
  await expect(openSmtp(strict.smtpPort)).rejects.toThrow(/^421 .*Too many/)
  expect(await first.reply()).toMatch(/^421 .*No complete mail in 2 s/)
})

test('with a certificate, takes mail over STARTTLS', async () => {
  await using folder = await emptyFolder()
  const { cert, key, ca } = await createCertificate()
  const [certFile, keyFile] = ['cert.pem', 'key.pem'].map((name) => path.join(folder.settings.DATA_DIR, name))
  await Promise.all([fs.writeFile(certFile, cert), fs.writeFile(keyFile, key)])
  await using secure = await startServer({
    env: { SMTP_LISTEN_CERT_FILE: certFile, SMTP_LISTEN_KEY_FILE: keyFile },
  })
  const qa = await secure.identity()
  const mailer = createTransport({ host: '127.0.0.1', port: secure.smtpPort, requireTLS: true, tls: { ca } })
  await mailer.sendMail({ from: 'a@shop.example', to: qa.address, subject: 'Private', text: '' })
  expect(await subjects(qa)).toEqual(['Private'])
})
