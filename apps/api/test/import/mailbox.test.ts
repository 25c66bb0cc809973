import { randomUUID } from 'node:crypto'
import { createClient } from '@openagentemail/client'
import { rawMail } from '@openagentemail/testkit/mail'
import { startDovecot } from '@openagentemail/testkit/peers/dovecot'
import { freePort } from '@openagentemail/testkit/peers/free-port'
import { installed } from '@openagentemail/testkit/peers/installed'
import { startWebhookReceiver } from '@openagentemail/testkit/peers/webhook-receiver'
import { runCli } from '@openagentemail/testkit/program'
import { startServer } from '@openagentemail/testkit/server'
import { emptyFolder, engines } from '@openagentemail/testkit/storage'
import { describe, expect, test, vi } from 'vitest'
import { clockAt } from '../stored-data/clock-at.ts'
import {
  at,
  block,
  identity,
  oldSender,
  sha256,
  tokenOf,
  webhook,
  webhookSecret,
  writeFolder,
} from './old-release.ts'

const soon = (look) => vi.waitFor(look, { timeout: 60_000, interval: 100 })
const ACCOUNT = at('agent')
const PASSWORD = 'the-mailbox-password'
const inMinutes = (minutes) => new Date(Date.now() + minutes * 60_000)
const changed = (raw, from, to) =>
  Buffer.from(
    raw
      .toString()
      .replace(from, to)
      .replace(/Message-ID: <.*?>/, `Message-ID: <${randomUUID()}@shop.example>`),
  )
const unsealed = (raw) => changed(raw, /X-OA-Mail-Stamp: .*\r\n/, '')

/** A 0.x Compose `.env`, with no TASK_SIGNING_SECRET. */
const oldEnv = (dovecot) => ({
  DOMAIN: 'agents.test',
  MAIL_PASSWORD: PASSWORD,
  IMAP_PORT: dovecot.port,
  IMAP_TLS: false,
  SMTP_PORT: dovecot.lmtpPort,
})

describe.skipIf(!installed('dovecot')).each(engines())('on $name', { timeout: 240_000 }, (engine) => {
  test('a first start with an unchanged .env brings mail, tasks and webhook secrets', async () => {
    await using dovecot = await startDovecot({ users: { [ACCOUNT]: PASSWORD } })
    await using mailbox = await dovecot.connect(ACCOUNT)
    await using storage = await engine.create()
    using receiver = await startWebhookReceiver()
    const { url, received } = receiver.endpoint()
    const hook = webhook(PASSWORD, { url, address: at('ops'), epoch: 2, overlapUntil: inMinutes(60) })
    await writeFolder(storage.settings.DATA_DIR, {
      'identities.json': [identity('boss'), identity('ops')],
      'webhooks.json': { schemaVersion: 1, webhooks: [hook] },
    })

    const { mail, task } = oldSender(PASSWORD)
    const ids = new Proxy({}, { get: (known, name) => (known[name] ??= randomUUID()) })
    const action = { arguments: { version: 2 }, name: 'deploy', type: 'tool' }
    const digest = sha256(JSON.stringify(action))
    const ask = (id, fields = {}, expiresAt = inMinutes(60), shown = action) =>
      task(id, 'input-required', 'boss', 'ops', {
        approval: { event: 'request', digest },
        text: `Please.${block('approval snapshot', { action: shown, reviewer: at('ops'), expiresAt, digest })}`,
        ...fields,
      })
    const decide = (id, decision, fields) =>
      task(id, 'completed', 'ops', 'boss', { approval: { event: 'decision', digest, decision }, ...fields })
    const lease = (id, event, generation, claimedUntil) =>
      task(id, 'working', 'ops', 'boss', { lease: { event, generation, claimedUntil } })
    const open = (id, fields) => task(id, 'submitted', 'boss', 'ops', fields)
    const heldUntil = inMinutes(50)
    const start = open(ids.done, { text: 'Restart it.' })
    const working = task(ids.done, 'working', 'ops', 'boss', { text: 'On it.' })
    const replayed = [open(ids.open), task(ids.open, 'working', 'ops', 'boss', { text: 'Begun.' })]
    const mails = [
      rawMail({ to: at('ops'), subject: 'Read' }),
      mail({ from: 'boss', to: 'ops', subject: 'Inside' }),
      start,
      working,
      task(ids.done, 'working', 'boss', 'ops', { reminder: 'key-1', text: 'Well?' }),
      task(ids.done, 'working', 'ops', 'boss', { text: 'Nearly.' }),
      task(ids.done, 'completed', 'ops', 'boss', { text: `Done.${block('task result', { ok: [1] })}` }),
      unsealed(working),
      ...replayed,
      task(ids.open, 'input-required', 'ops', 'boss', { text: 'Which?', sealed: false }),
      changed(replayed[1], '', ''),
      changed(replayed[1], 'Begun.', 'Forged.'),
      unsealed(changed(replayed[1], 'Begun.', 'Forged.')),
      unsealed(changed(replayed[1], 'State: working', 'State: completed')),
      task(ids.open, 'failed', 'other', 'boss'),
      oldSender('another-secret').task(ids.forged, 'submitted', 'boss', 'ops'),
      open(ids.child, { parent: ids.done }),
      ask(ids.rejected, { parent: ids.done }),
      decide(ids.rejected, 'rejected', {
        sealed: false,
        headers: { 'X-OA-Task-Approval-Decision': 'approved' },
      }),
      ask(ids.swapped, { sealed: false }, inMinutes(60), { ...action, name: 'erase' }),
      ask(ids.overdue, {}, inMinutes(-60)),
      ask(ids.asked),
      open(ids.leased),
      lease(ids.leased, 'claim', 1, inMinutes(-90)),
      lease(ids.leased, 'release', 1),
      lease(ids.leased, 'claim', 2, inMinutes(5)),
      lease(ids.leased, 'renew', 2, heldUntil),
      task(ids.orphan, 'submitted', 'boss', 'deleted'),
    ]
    for (const raw of mails)
      await mailbox.append('INBOX', raw, raw === mails[0] ? ['\\Seen'] : [], inMinutes(-600))

    const env = {
      ...oldEnv(dovecot),
      WEBHOOK_ALLOW_PRIVATE_TARGETS: true,
      WEBHOOK_ALLOWED_PORTS: receiver.port,
    }
    await using server = await startServer({ storage, env })
    const [boss, ops] = ['boss', 'ops'].map((name) => createClient({ url: server.url, token: tokenOf(name) }))
    const rebuilt = () =>
      soon(async () => expect((await server.admin.getImportProgress({})).state).toBe('done'))
    await rebuilt()
    const { summary } = await server.admin.getImportProgress({})
    expect(summary.counts).toEqual([{ kind: 'Tasks', imported: 8, earlier: 0 }])
    expect(summary.leftOut.flatMap(({ examples }) => examples).sort()).toEqual(
      [8, 12, 13, 14, 15, 16, 17, 21].map((uid) => `mail ${uid}`).sort(),
    )

    expect((await ops.listMessages({ address: at('ops'), since: '0', limit: 2 })).messages).toMatchObject([
      { id: '1', seen: true, source: 'external' },
      { id: '2', seen: false, source: 'internal' },
    ])
    expect(await ops.readMessage({ address: at('ops'), id: '3' })).toMatchObject({
      taskId: ids.done,
      taskState: 'submitted',
    })
    const get = (name) => boss.getTask({ id: ids[name] })
    expect(await get('done')).toMatchObject({
      state: 'completed',
      result: { ok: [1] },
      messages: [
        { id: '3', from: at('boss'), body: 'Restart it.' },
        { id: '4', from: at('ops'), body: 'On it.' },
        { kind: 'reminder', idempotencyKey: 'key-1' },
        { body: 'Nearly.' },
        { body: 'Done.' },
      ],
    })
    const untouched = await get('open')
    expect(untouched).toMatchObject({
      state: 'input-required',
      messages: [{}, { body: 'Begun.' }, { body: 'Which?' }],
    })
    expect(
      (await boss.listTaskChildren({ parentTaskId: ids.done })).children.map(({ id }) => id).sort(),
    ).toEqual([ids.child, ids.rejected].sort())
    expect(await get('rejected')).toMatchObject({
      parentTaskId: ids.done,
      result: { decision: 'rejected', digest },
    })
    expect(await get('overdue')).toMatchObject({ state: 'failed', result: { decision: 'expired' } })
    expect(await get('leased')).toMatchObject({ leaseGeneration: 2, claimedUntil: heldUntil.toISOString() })
    await expect(ops.claimTask({ id: ids.leased })).rejects.toMatchObject({ code: 'lease_already_claimed' })
    expect(await ops.decideTask({ id: ids.asked, decision: 'approved' })).toMatchObject({
      approval: { action },
      result: { digest },
    })
    expect(await get('orphan')).toMatchObject({ to: at('deleted') })
    for (const name of ['forged', 'swapped']) await expect(get(name)).rejects.toMatchObject({ status: 404 })

    // Whoever has the password can stamp anything, and from here on that counts for nothing.
    await mailbox.append('INBOX', mail({ from: 'boss', to: 'ops', subject: 'Later' }))
    const later = await ops.waitForMessage({ address: at('ops'), subjectContains: 'Later', timeoutSec: 30 })
    expect(later.source).toBe('external')
    await soon(() => expect(received.map(({ event }) => event.data.subject)).toEqual(['Later']))
    const old = [2, 1, 0, 3].map((epoch) => webhookSecret(PASSWORD, hook, epoch))
    expect(old.map(received[0].signedWith)).toEqual([true, true, false, false])
    const { secret } = await server.admin.rotateWebhookSecret({ id: hook.id, force: true })
    await server.admin.testWebhook({ id: hook.id })
    expect([secret, ...old].map(received[1].signedWith)).toEqual([true, true, false, false, false])

    await mailbox.append('INBOX', task(ids.open, 'completed', 'ops', 'boss', { subject: 'Too late' }))
    await boss.waitForMessage({ address: at('boss'), subjectContains: 'Too late', timeoutSec: 30 })
    await server.admin.importDataFolder({ folder: storage.settings.DATA_DIR })
    await rebuilt()
    expect(await get('open')).toEqual(untouched)
  })

  test('with the wrong secret no task comes, and all do once it is given', async () => {
    await using dovecot = await startDovecot({ users: { [ACCOUNT]: PASSWORD } })
    await using mailbox = await dovecot.connect(ACCOUNT)
    await using old = await emptyFolder()
    await writeFolder(old.settings.DATA_DIR, { 'identities.json': [identity('boss'), identity('ops')] })
    const id = randomUUID()
    await mailbox.append('INBOX', oldSender('an-earlier-password').task(id, 'submitted', 'boss', 'ops'))
    await using server = await startServer({ engine, env: oldEnv(dovecot) })
    const run = (env) => runCli({ ...server.env, ...env }, 'import', old.settings.DATA_DIR)
    expect((await run()).stdout).toMatch(/Tasks: 0 imported\nLeft out: mail 1\n.*IMPORT_SIGNING_SECRET/)
    await server.stop()
    expect((await run({ IMPORT_SIGNING_SECRET: 'an-earlier-password' })).stdout).toContain(
      'Tasks: 1 imported',
    )
    await server.start()
    expect(await server.admin.getTask({ id })).toMatchObject({ state: 'submitted', messages: [{ id: '1' }] })
  })

  test('task mail from after the first import is named, and makes no task', async () => {
    await using dovecot = await startDovecot({ users: { [ACCOUNT]: PASSWORD } })
    await using mailbox = await dovecot.connect(ACCOUNT)
    await using old = await emptyFolder()
    await using storage = await engine.create()
    await writeFolder(old.settings.DATA_DIR, { 'identities.json': [identity('boss'), identity('ops')] })
    const env = { ...storage.settings, ...oldEnv(dovecot), PORT: await freePort() }
    const run = (clock) => runCli({ ...env, ...clock }, 'import', old.settings.DATA_DIR)
    expect(await run(clockAt(inMinutes(-60)))).toMatchObject({ status: 0 })
    await mailbox.append('INBOX', oldSender(PASSWORD).task(randomUUID(), 'submitted', 'boss', 'ops'))
    expect((await run()).stdout).toMatch(/Tasks: 0 imported\nLeft out: mail 1\n.*after the first import/)
  })

  test('mail that a running server saw before the import raises no webhook', async () => {
    await using dovecot = await startDovecot({ users: { [ACCOUNT]: PASSWORD } })
    await using mailbox = await dovecot.connect(ACCOUNT)
    await using old = await emptyFolder()
    using receiver = await startWebhookReceiver()
    const { url, received } = receiver.endpoint()
    await writeFolder(old.settings.DATA_DIR, {
      'identities.json': [identity('ops')],
      'webhooks.json': { webhooks: [webhook(PASSWORD, { url, address: at('ops') })] },
    })
    const env = { ...oldEnv(dovecot), WEBHOOK_ALLOW_PRIVATE_TARGETS: true }
    await using server = await startServer({ engine, env })
    const { address } = await server.identity()
    await soon(async () =>
      expect(await (await server.request('GET', '/healthz')).text()).toContain('following'),
    )
    await mailbox.append('INBOX', rawMail({ to: `${at('ops')}, ${address}`, subject: 'Before' }))
    await server.admin.waitForMessage({ address, timeoutSec: 30 })

    await server.admin.importDataFolder({ folder: old.settings.DATA_DIR })
    expect(await server.admin.waitForMessage({ address: at('ops'), timeoutSec: 30 })).toMatchObject({
      id: '1',
    })
    await mailbox.append('INBOX', rawMail({ to: at('ops'), subject: 'After' }))
    await soon(() => expect(received.map(({ event }) => event.data.subject)).toEqual(['After']))
  })
})
