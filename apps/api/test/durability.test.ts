import { randomBytes } from 'node:crypto'
import fs from 'node:fs'
import path from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { codeMail, rawMail } from '@openagentemail/testkit/mail'
import { installed } from '@openagentemail/testkit/peers/installed'
import { runCli } from '@openagentemail/testkit/program'
import { startServer } from '@openagentemail/testkit/server'
import { openSmtp } from '@openagentemail/testkit/smtp-session'
import { postgresql } from '@openagentemail/testkit/storage'
import { describe, expect, test, vi } from 'vitest'
import { untilParked } from './replicas/cluster.ts'

async function allMessages({ client, address }) {
  const messages = []
  for (let since = '0'; ;) {
    const page = await client.listMessages({ address, since, limit: 200 })
    if (page.messages.length === 0) return messages
    messages.push(...page.messages)
    since = page.nextCursor
  }
}

test('20 kill -9 during delivery lose no acknowledged mail, and retries add no copy', {
  timeout: 300_000,
}, async () => {
  await using server = await startServer({ env: { REST_RATE_PER_MIN: 0 } })
  const qa = await server.identity()
  const acknowledged = []
  const unanswered = []
  let serial = 0
  const newMail = () => {
    const subject = `Mail ${++serial}`
    const attachment = serial % 25 ? undefined : { filename: 'a.bin', content: randomBytes(700_000) }
    return { subject, raw: rawMail({ subject, attachment }) }
  }

  async function send(more) {
    using smtp = await openSmtp(server.smtpPort)
    for (let mail = more(); mail; mail = more()) {
      const reply = await smtp.deliver(qa.address, mail.raw).catch(() => undefined)
      if (reply === undefined) return unanswered.push(mail)
      expect(reply).toMatch(/^250/)
      acknowledged.push(mail.subject)
    }
  }

  for (let round = 0; round < 20; round++) {
    const before = acknowledged.length
    const senders = Array.from({ length: 4 }, () => send(() => unanswered.pop() ?? newMail()))
    await vi.waitUntil(() => acknowledged.length > before + 8, { timeout: 60_000, interval: 5 })
    await sleep((round * 37) % 100)
    await server.stop('SIGKILL')
    await Promise.all(senders)
    await server.start()
  }
  await send(() => unanswered.pop())

  const stored = await allMessages(qa)
  expect(stored.map(({ subject }) => subject).sort()).toEqual(acknowledged.sort())
  for (const { id } of stored.filter(({ subject }) => Number(subject.slice(5)) % 25 === 0)) {
    expect((await qa.client.downloadAttachment({ address: qa.address, id, index: 0 })).content).toHaveLength(
      700_000,
    )
  }
})

test('a second process on the folder is refused; SIGTERM ends waits and exits 0; no token is on disk', async () => {
  await using server = await startServer()
  const qa = await server.identity({ localpart: 'findable' })
  const waiting = qa.client.waitForMessage({ address: qa.address }).catch((error) => error)
  await untilParked(server)
  expect(await runCli({ ...server.env, PORT: 0, SMTP_LISTEN: 'off' })).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('in use by another OpenAgentEmail process'),
  })
  expect(await server.stop()).toBe(0)
  expect(await waiting).toMatchObject({ status: 503, message: expect.stringContaining('stopping') })

  const files = fs
    .readdirSync(server.env.DATA_DIR, { recursive: true })
    .map((file) => path.join(server.env.DATA_DIR, file))
  const onDisk = (text) =>
    files.some((file) => fs.statSync(file).isFile() && fs.readFileSync(file).includes(text))
  expect([onDisk(qa.address), onDisk(qa.token)]).toEqual([true, false])
})

describe.skipIf(!installed('postgresql'))('on PostgreSQL', () => {
  test('while the database is down nothing is acknowledged, and the server recovers by itself', async () => {
    await using server = await startServer({ engine: postgresql })
    const qa = await server.identity()
    const health = async () => (await server.request('GET', '/healthz')).status
    const waiting = qa.client.waitForMessage({ address: qa.address })
    await untilParked(server)
    using smtp = await openSmtp(server.smtpPort)
    await smtp.command('MAIL FROM:<a@shop.example>')
    await smtp.command(`RCPT TO:<${qa.address}>`)
    expect(await health()).toBe(200)

    await server.storage.postgres.stop()
    expect(await smtp.data(rawMail())).toMatch(/^451/)
    expect(await smtp.deliver(qa.address, rawMail())).toMatch(/^451/)
    expect(await health()).toBe(503)
    await expect(server.admin.createIdentity()).rejects.toMatchObject({ status: 503, code: 'unavailable' })

    await server.storage.postgres.start()
    await vi.waitUntil(async () => (await health()) === 200, 60_000)
    await server.deliver(qa.address, codeMail('407119'))
    expect((await waiting).otp.codes).toEqual(['407119'])
  })

  test('a wait on one replica is woken by mail through another', async () => {
    await using one = await startServer({ engine: postgresql })
    await using other = await startServer({ storage: one.storage })
    const qa = await one.identity()
    const waiting = qa.client.waitForMessage({ address: qa.address, timeoutSec: 600 })
    await untilParked(one)
    await other.deliver(qa.address, codeMail('407119'))
    expect((await waiting).otp.codes).toEqual(['407119'])
  })
})
