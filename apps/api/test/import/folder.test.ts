import fs from 'node:fs/promises'
import { join } from 'node:path'
import { createClient } from '@openagentemail/client'
import { freePort } from '@openagentemail/testkit/peers/free-port'
import { startWebhookReceiver } from '@openagentemail/testkit/peers/webhook-receiver'
import { runCli } from '@openagentemail/testkit/program'
import { startServer } from '@openagentemail/testkit/server'
import { emptyFolder, engines } from '@openagentemail/testkit/storage'
import { afterAll, beforeAll, describe, expect, test, vi } from 'vitest'
import {
  at,
  CREATED,
  delegation,
  identity,
  jsonLines,
  sha256,
  tokenOf,
  webhook,
  webhookSecret,
  writeFolder,
} from './old-release.ts'

const soon = (look) => vi.waitFor(look, { timeout: 60_000, interval: 100 })
const ROOT = 'the-webhook-root-of-the-old-server'
const CLIENT = 'https://client.example/metadata.json'
const audit = (event) => ({ ts: CREATED, event, outcome: 'ok', address: 'Ann@agents.test', extra: 1 })
const sent = (id, from, fields) => ({
  id,
  sentAt: CREATED,
  from,
  to: ['shop@shop.example'],
  // Newer Nodes' readline takes this for a line end.
  subject: 'Order\u2028now',
  messageId: null,
  result: 'failed',
  source: 'mcp',
  ...fields,
})

describe.each(engines())('on $name', { timeout: 240_000 }, (engine) => {
  let server
  let receiver
  beforeAll(async () => {
    receiver = await startWebhookReceiver()
    const env = { WEBHOOK_ALLOW_PRIVATE_TARGETS: true, WEBHOOK_ALLOWED_PORTS: receiver.port }
    server = await startServer({ engine, env: { ...env, WEBHOOK_SIGNING_SECRET: ROOT } })
  }, 240_000)
  afterAll(async () => {
    receiver?.[Symbol.dispose]()
    await server?.[Symbol.asyncDispose]()
  })

  const as = (token) => createClient({ url: server.url, token })
  const inbox = (token, name) =>
    server.request('GET', `/v1/messages?address=${at(name)}`, { token }).then(({ status }) => status)
  async function folderOf(files) {
    const made = await emptyFolder()
    const folder = made.settings.DATA_DIR
    await writeFolder(folder, files)
    return { ...made, folder, run: () => server.admin.importDataFolder({ folder }) }
  }
  const refresh = (refresh_token) =>
    server.request('POST', '/oauth/token', {
      body: { grant_type: 'refresh_token', refresh_token, client_id: CLIENT, resource: `${server.url}/mcp` },
    })

  test('credentials and logs come over, and a second import brings back nothing', async () => {
    const own = await server.identity({ localpart: 'taken' })
    const grant = (id, name) => ({
      id,
      clientId: CLIENT,
      clientName: 'Client',
      address: at(name),
      createdAt: CREATED,
    })
    const bearer = (grantId, name, expiresAt = Date.now() + 3_600_000) => ({
      grantId,
      address: at(name),
      aud: `${server.url}/mcp`,
      expiresAt,
    })
    const hook = webhook(ROOT, { url: receiver.endpoint().url, address: 'ANN@agents.test', epoch: 3 })
    const identities = [
      identity('kid', { scopes: ['read:messages'], parentIdentity: 'Parent@agents.test' }),
      identity('parent', { scopes: ['identities:create', 'read:messages'] }),
      identity('ann', {
        address: 'Ann@Agents.Test',
        name: 'QA',
        pushContentTier: 3,
        canNotifyUser: true,
        later: {},
      }),
      identity('odd', { scopes: ['read:messages', 'tasks'] }),
      identity('tokenless', { tokenHash: undefined, pushContentTier: 9 }),
      ...['bob', 'taken'].map((name) => identity(name)),
    ]
    await using old = await folderOf({
      'identities.json': `\ufeff${JSON.stringify(identities, null, 2).replaceAll('\n', '\r\n')}`,
      'oauth.json': {
        grants: { g1: grant('g1', 'ann'), g2: grant('g2', 'taken') },
        access: {
          [sha256('live')]: bearer('g1', 'ann'),
          [sha256('stale')]: bearer('g1', 'ann', 1),
          [sha256('other')]: bearer('g2', 'taken'),
        },
        refresh: { [sha256('again')]: bearer('g1', 'ann') },
      },
      'webhooks.json': Buffer.from(
        `\ufeff${JSON.stringify({ schemaVersion: 1, webhooks: [hook] })}`,
        'utf16le',
      ),
      'delegations.json': {
        schemaVersion: 1,
        grants: [
          delegation('ann', 'bob'),
          delegation('kid', 'bob', { revokedAt: CREATED, revokedBy: 'admin' }),
          delegation('parent', 'bob', { scopes: ['read:headers'] }),
        ],
      },
      'send-log.jsonl': jsonLines([
        sent('snd_1', 'ANN@agents.test'),
        sent('snd_2', at('ann'), { result: 'queued', messageId: '<2@agents.test>' }),
        sent('snd_3', at('deleted')),
      ]),
      'audit.jsonl': `\ufeff${jsonLines([audit('old.event'), audit('old.event')])}{"ts":"20`,
    })
    const { status, stdout } = await runCli(server.env, 'import', old.folder)
    expect(status).toBe(0)
    for (const line of [
      'Identities: 6 imported',
      'Sends: 3 imported',
      'Left out: taken@',
      'audit.jsonl, line 3',
      'Check: odd@',
    ])
      expect(stdout).toContain(line)

    const tries = [
      ['ann', 'ann'],
      ['parent', 'kid'],
      ['bob', 'ann'],
      ['kid', 'parent'],
      ['bob', 'kid'],
      ['bob', 'parent'],
      ['odd', 'odd'],
      ['taken', 'taken'],
    ]
    expect(await Promise.all(tries.map(([who, whose]) => inbox(tokenOf(who), whose)))).toEqual([
      200, 200, 200, 403, 403, 403, 403, 401,
    ])
    await expect(as(tokenOf('odd')).listTasks({})).rejects.toMatchObject({ status: 403 })
    expect([await inbox(own.token, 'taken'), await inbox('other', 'taken')]).toEqual([200, 401])
    expect([await inbox('live', 'ann'), await inbox('stale', 'ann')]).toEqual([200, 401])
    expect(await inbox((await (await refresh('again')).json()).access_token, 'ann')).toBe(200)
    expect((await server.admin.listIdentities({})).identities).toEqual(
      expect.arrayContaining([
        expect.objectContaining({
          address: at('ann'),
          name: 'QA',
          pushContentTier: 3,
          canNotifyUser: true,
          createdAt: CREATED,
        }),
        expect.objectContaining({ address: at('tokenless'), pushContentTier: 1 }),
      ]),
    )
    expect((await server.admin.getWebhookSecret({ id: hook.id })).secret).toBe(webhookSecret(ROOT, hook, 3))
    expect((await as(tokenOf('ann')).listSent({})).items).toMatchObject([
      { id: 'snd_2', result: 'queued', messageId: '<2@agents.test>' },
      { id: 'snd_1', result: 'failed', messageId: null, source: 'mcp' },
    ])
    expect((await server.admin.readSent({ address: at('ann'), id: 'snd_2' })).text).toContain(
      'did not keep its text',
    )

    await server.admin.deleteIdentity({ address: at('bob') })
    await server.admin.rotateToken({ address: at('parent') })
    await server.admin.revokeGrant({ id: 'g1' })
    await server.admin.deleteWebhook({ id: hook.id })
    await writeFolder(old.folder, { 'audit.jsonl': jsonLines(Array(3).fill(audit('old.event'))) })
    expect((await old.run()).counts.filter(({ imported }) => imported > 0)).toEqual([
      { kind: 'Audit events', imported: 1, earlier: 2 },
    ])
    for (const [token, name] of [
      [tokenOf('bob'), 'bob'],
      [tokenOf('parent'), 'parent'],
      ['live', 'ann'],
    ])
      expect(await inbox(token, name)).toBe(401)
    expect((await server.admin.listWebhooks({})).webhooks).toEqual([])
    expect((await server.admin.listAuditEvents({ event: 'old.event' })).events).toEqual(
      Array(3).fill({ ts: CREATED, event: 'old.event', outcome: 'ok', address: at('ann') }),
    )
  })

  test.each([
    ['oauth.json', '{"grants": private', 'oauth.json: is not valid JSON'],
    ['oauth.json', '[]', 'oauth.json: the content must be an object'],
    ['identities.json', [identity('none'), { createdAt: CREATED }], 'identities.json: 1.address is missing'],
    [
      'identities.json',
      [identity('none', { scopes: 'private' })],
      'identities.json: 0.scopes must be a list',
    ],
    ['webhooks.json', { schemaVersion: 2, webhooks: [] }, 'webhooks.json: schemaVersion must be 1'],
    ['audit.jsonl', `private\n${jsonLines([audit('x')])}`, 'audit.jsonl, line 1: is not valid JSON'],
  ])('a broken %s is named, and nothing comes (%#)', async (name, content, cause) => {
    await using old = await folderOf({ 'identities.json': [identity('none')], [name]: content })
    const { message } = await old.run().catch((error) => error)
    expect(message).toContain(cause)
    expect(message).not.toContain('private')
    expect(await inbox(tokenOf('none'), 'none')).toBe(401)
  })

  test('a folder that is not 0.x’s is refused', async () => {
    await using old = await folderOf({})
    await expect(old.run()).rejects.toThrow('is no data folder of 0.x')
  })

  test('the command names what to check, also when its own server has just imported DATA_DIR', async () => {
    await using storage = await engine.create()
    const { DATA_DIR } = storage.settings
    await writeFolder(DATA_DIR, {
      'identities.json': [
        identity('odd', { scopes: ['tasks'] }),
        identity('orphan', { parentIdentity: at('nobody') }),
        identity('far', { address: 'far@elsewhere.test' }),
      ],
      'webhooks.json': { webhooks: [webhook(ROOT, { url: receiver.endpoint().url, address: at('odd') })] },
    })
    const env = { ...storage.settings, PORT: await freePort(), WEBHOOK_SIGNING_SECRET: ROOT }
    const { stdout } = await runCli(env, 'import', DATA_DIR)
    for (const name of ['odd@', 'orphan@', 'far@', 'whk_']) expect(stdout).toContain(`Check: ${name}`)
  })

  test('a log of the server’s own in DATA_DIR is not taken for 0.x’s', async () => {
    await using storage = await engine.create()
    await writeFolder(storage.settings.DATA_DIR, {
      'audit.jsonl': jsonLines([{ ts: CREATED, tool: 'get_message' }]),
    })
    await using started = await startServer({ storage })
    expect(await started.admin.getImportProgress({})).toEqual({ state: 'none' })
  })

  test('a webhook whose root is unknown holds its events until the root is given', async () => {
    const { url, received } = receiver.endpoint()
    const hook = webhook('a-lost-secret', { url, address: at('held') })
    await using old = await folderOf({
      'identities.json': [identity('held')],
      'webhooks.json': { webhooks: [hook] },
    })
    expect((await old.run()).warnings).toMatchObject([
      { examples: [hook.id], reason: expect.stringContaining('IMPORT_SIGNING_SECRET') },
    ])
    await server.deliver(at('held'), { subject: 'Meanwhile' })
    await server.stop()

    const mending = await runCli(
      { ...server.env, IMPORT_SIGNING_SECRET: 'a-lost-secret' },
      'import',
      old.folder,
    )
    expect(mending).toMatchObject({ status: 0, stdout: expect.not.stringContaining('Check') })
    await server.start()
    await soon(() => expect(received).not.toEqual([]))
    for (const request of received) {
      expect(request.event.data.subject).toBe('Meanwhile')
      expect(request.signedWith(webhookSecret('a-lost-secret', hook, 0))).toBe(true)
    }
  })

  test('a first start imports DATA_DIR once, also from two replicas, and changes no file', async () => {
    await using storage = await engine.create()
    const folder = storage.settings.DATA_DIR
    const many = Array.from({ length: 1200 }, (_, n) => identity(`n${n}`))
    await writeFolder(folder, { 'identities.json': many, 'audit.jsonl': '{\n{\n' })
    expect(await runCli(storage.settings, 'serve')).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('audit.jsonl, line 1'),
    })

    const files = {
      'identities.json': JSON.stringify(many),
      'audit.jsonl': jsonLines(Array(700).fill(audit('old'))),
    }
    await writeFolder(folder, files)
    const starting = [startServer({ storage }), storage.postgres && startServer({ storage })]
    await using first = await starting[0]
    await using _second = await starting[1]
    expect((await first.admin.listAuditEvents({ event: 'old', limit: 1000 })).events).toHaveLength(700)
    const status = async (name) =>
      (await first.request('GET', `/v1/messages?address=${at(name)}`, { token: tokenOf(name) })).status
    expect(await status('n1199')).toBe(200)
    await first.admin.deleteIdentity({ address: at('n1199') })
    await first.stop()
    await first.start()
    expect([await status('n0'), await status('n1199')]).toEqual([200, 401])
    for (const [name, content] of Object.entries(files))
      expect(await fs.readFile(join(folder, name), 'utf8')).toBe(content)
  })
})
