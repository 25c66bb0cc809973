import { randomBytes } from 'node:crypto'
import fs from 'node:fs'
import path from 'node:path'
import { createClient } from '@openagentemail/client'
import { installed } from '@openagentemail/testkit/peers/installed'
import { startSmtpPeer } from '@openagentemail/testkit/peers/smtp-peer'
import { launch, runCli } from '@openagentemail/testkit/program'
import { startServer } from '@openagentemail/testkit/server'
import { embedded, emptyFolder, engines, postgresql } from '@openagentemail/testkit/storage'
import { describe, expect, test, vi } from 'vitest'
import { at, identity, tokenOf, writeFolder } from './import/old-release.ts'
import { clockAt } from './stored-data/clock-at.ts'

const SLOW = { timeout: 300_000 }
const DAY_MS = 86_400_000
const OUTSIDE = 'support@shop.example'
const inDays = (days) => new Date(Date.now() + days * DAY_MS).toISOString()
const inData = ({ settings }, name) => path.join(settings.DATA_DIR, name)
const through = (relay) => ({ SMTP_HOST: '127.0.0.1', SMTP_PORT: relay.port })
const subjectsIn = async (client, address) =>
  (await client.listMessages({ address })).messages.map(({ subject }) => subject)

/** 0 on a PostgreSQL server, whose files are its own. */
function tableBytes(storage) {
  const folder = inData(storage, 'database/base')
  const names = storage.postgres ? [] : fs.readdirSync(folder, { recursive: true })
  return names.reduce((sum, name) => sum + fs.statSync(path.join(folder, name)).size, 0)
}

async function succeeds(env, ...args) {
  const result = await runCli(env, ...args)
  expect(result.status, result.stderr).toBe(0)
  return result
}

/** `backup - | restore -` */
async function move(from, to, ...flags) {
  const [reading, writing] = [launch(from, ['backup', '-']), launch(to, ['restore', '-', ...flags])]
  // `launch` would decode it as text.
  reading.child.stdout.setEncoding('latin1').on('data', (bytes) => writing.child.stdin.write(bytes, 'latin1'))
  expect(await reading.exited, reading.stderr).toBe(0)
  writing.child.stdin.end()
  expect(await writing.exited, writing.stderr).toBe(0)
}

/** One mail is in the outbox, one is scheduled for tomorrow, and one for far ahead. */
async function withMailWaiting() {
  await using refusing = await startSmtpPeer({ recipientReplies: { [OUTSIDE]: 451 } })
  const server = await startServer({ env: through(refusing) })
  const { address, client } = await server.identity()
  const send = (subject, sendAt) =>
    client.sendMessage({ from: address, to: OUTSIDE, subject, text: '', sendAt })
  const [queued, due, later] = [
    await send('Queued'),
    await send('Due', inDays(1)),
    await send('Later', inDays(99)),
  ]
  await vi.waitUntil(async () => (await client.getSent({ id: queued.id })).recipients[0].response, 30_000)
  await server.deliver(address, { subject: 'Before' })
  return { server, address, queued, due, later, [Symbol.asyncDispose]: server[Symbol.asyncDispose] }
}

test('--outbox decides what goes, and a month-old archive serves every kind of new id', SLOW, async () => {
  await using waiting = await withMailWaiting()
  const { server, address, queued, due, later } = waiting
  const [live, stopped] = ['live', 'stopped'].map((name) => inData(server.storage, name))
  await succeeds(server.env, 'backup', live)
  await server.stop()
  await succeeds(server.env, 'backup', stopped)
  await using relay = await startSmtpPeer()
  Object.assign(server.env, through(relay), clockAt(inDays(30)))
  const { admin } = server
  const unsent = async () =>
    (await admin.listDrafts({ address })).drafts.map(({ id, status }) => [id, status])

  const { stderr } = await succeeds(server.env, 'restore', stopped, '--replace', '--outbox', 'hold')
  expect(stderr).toContain('may have gone since: 2')
  await server.start()
  expect((await admin.getSent({ id: queued.id })).recipients).toMatchObject([{ status: 'unknown' }])
  expect(await unsent()).toEqual([
    [later.id, 'scheduled'],
    [due.id, 'held'],
  ])
  const [, held] = (await admin.listDrafts({ address })).drafts
  await admin.approveDraft({ id: held.id, revision: held.revision })
  await vi.waitFor(() => expect(relay.accepted).toHaveLength(1), 30_000)

  // Numbering has leapt past 2^32.
  const fresh = await server.identity()
  await server.deliver(fresh.address, { subject: 'Afterwards' })
  expect(await fresh.client.waitForMessage({ address: fresh.address })).toMatchObject({
    subject: 'Afterwards',
  })
  expect((await admin.listMessages({ address: fresh.address, q: 'afterwards' })).messages).toHaveLength(1)
  const task = await fresh.client.createTask({ to: address, subject: 'Job', body: 'Do it.' })
  expect((await fresh.client.listTasks({})).tasks).toMatchObject([{ id: task.id }])
  await server.stop()
  expect(relay.accepted).toHaveLength(1)

  await succeeds(server.env, 'restore', live, '--replace', '--outbox', 'send')
  await server.start()
  await vi.waitFor(() => expect(relay.accepted).toHaveLength(3), 30_000)
  expect(await unsent()).toEqual([[later.id, 'scheduled']])
})

test('an export with the server stopped sends nothing and deletes nothing', SLOW, async () => {
  await using waiting = await withMailWaiting()
  const { server, address } = waiting
  await server.stop()
  await using relay = await startSmtpPeer()
  const env = { ...server.env, ...through(relay), ...clockAt(inDays(30)), RETENTION_DAYS: 7 }
  for (const _time of ['first', 'second'])
    expect((await succeeds(env, 'export', address, '-')).stdout).toContain('Subject: Before')
  expect(relay.accepted).toEqual([])
  expect((await runCli(env, 'export', at('nobody'), '-')).stderr).toMatch(/^.*nobody@agents.test.*\n$/)
})

test.runIf(installed('postgresql'))(
  'the admin key in use outlasts each move, and no other',
  SLOW,
  async () => {
    const env = { API_KEYS: undefined }
    const keyOf = ({ storage }) => fs.readFileSync(inData(storage, 'admin.key'), 'utf8').trim()
    const opens = async (server, token) => (await server.request('GET', '/v1/identities', { token })).ok
    await using first = await startServer({ engine: postgresql, env })
    const leaked = keyOf(first)
    await first.stop()

    // As a one-off container does, the commands for PostgreSQL run in a folder of their own.
    await using elsewhere = await emptyFolder()
    await using small = await embedded.create()
    await move({ ...first.env, ...elsewhere.settings }, small.settings)
    await using second = await startServer({ storage: small, env })
    expect(await opens(second, leaked)).toBe(true)

    await second.stop()
    fs.rmSync(inData(small, 'admin.key'))
    await second.start()
    await second.stop()
    await move(second.env, { ...first.env, ...elsewhere.settings }, '--replace')
    await first.start()
    expect([await opens(first, leaked), await opens(first, keyOf(second))]).toEqual([false, true])
  },
)

describe.each(engines())('on $name', SLOW, (engine) => {
  test('a restore that is killed leaves the old data, and can be run again', async () => {
    await using server = await startServer({ engine })
    const { address } = await server.identity()
    for (let n = 0; n < 3; n++)
      await server.deliver(address, { attachment: { filename: 'a.bin', content: randomBytes(5e6) } })
    const file = inData(server.storage, 'saved')
    await succeeds(server.env, 'backup', file)
    await server.deliver(address, { subject: 'Since' })
    await server.stop()
    const before = tableBytes(server.storage)

    const restoring = launch(server.env, ['restore', '-', '--replace'])
    // It has read most of the mail once the pipe has taken this, and waits for the rest.
    await new Promise((taken) => restoring.child.stdin.write(fs.readFileSync(file).subarray(0, -1000), taken))
    restoring.child.kill('SIGKILL')
    await restoring.exited
    await server.start()
    expect(await subjectsIn(server.admin, address)).toEqual(['Since', 'Hello', 'Hello', 'Hello'])
    await server.stop()

    await succeeds(server.env, 'restore', file, '--replace')
    await server.start()
    expect(await subjectsIn(server.admin, address)).toEqual(['Hello', 'Hello', 'Hello'])
    await server.stop()
    expect(tableBytes(server.storage)).toBeLessThan(before + 5e6)
  })

  test('a folder of 0.x is not imported again after a restore into it', async () => {
    await using storage = await engine.create()
    await writeFolder(storage.settings.DATA_DIR, { 'identities.json': [identity('kept'), identity('gone')] })
    await using server = await startServer({ storage })
    await server.admin.deleteIdentity({ address: at('gone') })
    await succeeds(server.env, 'backup', inData(storage, 'saved'))
    await server.stop()
    await succeeds(server.env, 'restore', inData(storage, 'saved'), '--replace')
    await server.start()
    const inboxOf = (name) => subjectsIn(createClient({ url: server.url, token: tokenOf(name) }), at(name))
    expect(await inboxOf('kept')).toEqual([])
    await expect(inboxOf('gone')).rejects.toMatchObject({ status: 401 })
  })
})
