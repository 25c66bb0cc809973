import { execFileSync } from 'node:child_process'
import { randomBytes } from 'node:crypto'
import fs from 'node:fs'
import path from 'node:path'
import { createClient } from '@openagentemail/client'
import { rawMail } from '@openagentemail/testkit/mail'
import { freePort } from '@openagentemail/testkit/peers/free-port'
import { startSmtpPeer } from '@openagentemail/testkit/peers/smtp-peer'
import { launch, runCli } from '@openagentemail/testkit/program'
import { ADMIN_KEY, startServer } from '@openagentemail/testkit/server'
import { emptyFolder, engines } from '@openagentemail/testkit/storage'
import { describe, expect, test, vi } from 'vitest'
import { session } from './owner.ts'
import { useServer } from './use-server.ts'

const SLOW = { timeout: 300_000 }
const large = () => ({ attachment: { filename: 'a.bin', content: randomBytes(6_000_000) } })

test.for(engines())('a running server moves from $name to the other database', SLOW, async (engine) => {
  await using relay = await startSmtpPeer({ recipientReplies: { 'support@shop.example': 451 } })
  const env = { API_KEYS: undefined, SMTP_HOST: '127.0.0.1', SMTP_PORT: relay.port }
  await using old = await startServer({ engine, env })
  const inOld = (name) => path.join(old.env.DATA_DIR, name)
  const key = fs.readFileSync(inOld('admin.key'), 'utf8').trim()
  const admin = createClient({ url: old.url, token: key })
  const { address, token } = await admin.createIdentity()
  fs.writeFileSync(inOld('oauth-users.json'), '{}')
  await old.deliver(address, { subject: 'Before' })
  const { id } = await admin.sendMessage({
    from: address,
    to: 'support@shop.example',
    subject: 'Hi',
    text: '',
  })

  const file = inOld('saved')
  expect(await runCli(old.env, 'backup', file)).toMatchObject({ status: 0, stdout: '' })
  expect(fs.statSync(file).mode & 0o777).toBe(0o600)
  expect((await runCli(old.env, 'backup', file)).stderr).toContain('--replace')
  await old.deliver(address, { subject: 'Lost' })
  const [lost] = (await admin.listMessages({ address })).messages
  expect((await admin.listAuditEvents({ event: 'createBackup' })).events).toMatchObject([{ outcome: 'ok' }])
  await old.stop()

  await using storage = await (engines().find((other) => other !== engine) ?? engine).create()
  const restoring = launch(storage.settings, ['restore', '-'])
  fs.createReadStream(file).pipe(restoring.child.stdin)
  expect(await restoring.exited, restoring.stderr).toBe(0)
  expect(restoring.stderr).toContain('may have gone since: 1')

  await using moved = await startServer({ storage, env })
  const agent = createClient({ url: moved.url, token })
  await moved.deliver(address, { subject: 'After' })
  const { messages } = await agent.listMessages({ address })
  expect(messages.map(({ subject }) => subject)).toEqual(['After', 'Before'])
  expect(Number(messages[0].id)).toBeGreaterThan(Number(lost.id))
  expect((await agent.getSent({ id })).recipients).toMatchObject([{ status: 'unknown' }])
  const audit = await createClient({ url: moved.url, token: key }).listAuditEvents({ event: 'restoreBackup' })
  expect(audit.events).toHaveLength(1)
  expect(fs.readFileSync(path.join(storage.settings.DATA_DIR, 'oauth-users.json'), 'utf8')).toBe('{}')
})

test('a backup or export in the wrong folder is refused, and creates nothing', async () => {
  await using storage = await emptyFolder()
  const { DATA_DIR } = storage.settings
  const env = { DATA_DIR, PORT: await freePort() }
  for (const command of [['backup'], ['export', 'qa@agents.test']])
    expect((await runCli(env, ...command, path.join(DATA_DIR, 'saved'))).stderr).toContain('There is no data')
  expect(fs.readdirSync(DATA_DIR)).toEqual([])
})

describe('on the embedded database', () => {
  const server = useServer()
  const inData = (name) => path.join(server.env.DATA_DIR, name)

  test('only an admin key gets a backup', async () => {
    const { token } = await server.identity()
    const { headers } = await session(server)
    expect((await server.request('POST', '/v1/backup', { token })).status).toBe(403)
    expect((await server.request('POST', '/v1/backup', { headers })).status).toBe(401)
  })

  test('an inbox reads back from its mbox, oldest first', async () => {
    const { address } = await server.identity()
    const mails = [
      rawMail({ subject: 'One', text: 'From here\r\n>From there\r\n>>From afar\r\nFrom\r\n\r\nFrom me' }),
      Buffer.from('From: "a b"@shop.example\r\nSubject: Two\r\n\r\nGr\xf6\xdfe\r\n\r\n', 'latin1'),
      rawMail({ subject: 'Three', text: 'From every line\r\n'.repeat(50_000) }),
    ]
    for (const mail of mails) await server.deliver(address, mail)
    expect(await runCli(server.env, 'export', address, inData('inbox.mbox'))).toMatchObject({ status: 0 })

    const script = `import json, mailbox, re, sys
box = mailbox.mbox(sys.argv[1])
print(json.dumps([re.sub(rb'(?m)^>(>*From )', rb'\\1', box.get_bytes(key)).decode('latin1') for key in box.keys()]))`
    const read = JSON.parse(
      execFileSync('python3', ['-c', script, inData('inbox.mbox')], { maxBuffer: 2 ** 26 }),
    )
    const stored = []
    for (const { id } of (await server.admin.listMessages({ address })).messages) {
      const { content } = await server.admin.downloadSource({ address, id })
      stored.unshift(Buffer.from(content).toString('latin1').replaceAll('\r\n', '\n'))
    }
    expect(stored).toHaveLength(3)
    expect(read).toEqual(stored)
    expect((await runCli(server.env, 'export', address, '-')).stdout).toMatch(
      /^From no-reply@shop\.example \w{3} \w{3} [ \d]\d \d\d:\d\d:\d\d \d{4}\n/,
    )
  })

  test(
    'mail arrives while a backup’s reader is stalled, and a kill then leaves no backup',
    SLOW,
    async () => {
      const { address } = await server.identity()
      for (let n = 0; n < 4; n++) await server.deliver(address, large())
      const command = launch(server.env, ['backup', inData('saved')])
      const written = () => fs.readdirSync(server.env.DATA_DIR).filter((name) => name.startsWith('saved'))
      await vi.waitUntil(() => written().length > 0, { timeout: 60_000, interval: 5 })
      command.child.kill('SIGSTOP')
      await server.deliver(address, { subject: 'Meanwhile' })
      await server.stop('SIGKILL')
      command.child.kill('SIGCONT')
      expect(await command.exited).toBe(1)
      expect(command.stderr).toContain('was not saved')
      expect(written()).toEqual([])

      await server.start()
      expect((await server.admin.listMessages({ address })).messages[0].subject).toBe('Meanwhile')
      const again = await server.request('POST', '/v1/backup', { token: ADMIN_KEY })
      expect((await again.arrayBuffer()).byteLength).toBeGreaterThan(24_000_000)
    },
  )
})
