import { spawnSync } from 'node:child_process'
import { rawMail } from '@openagentemail/testkit/mail'
import { installed } from '@openagentemail/testkit/peers/installed'
import { execute } from '@openagentemail/testkit/peers/postgres'
import { startSmtpPeer } from '@openagentemail/testkit/peers/smtp-peer'
import { ADMIN_KEY, startServer } from '@openagentemail/testkit/server'
import { openSmtp } from '@openagentemail/testkit/smtp-session'
import { postgresql } from '@openagentemail/testkit/storage'
import { accountOperations, agentOperations, allScopes } from '@openagentemail/tool-schema'
import { afterAll, describe, expect, test } from 'vitest'
import { AUTH_TOKEN, accountsFile, PASSWORD, useFolder } from './accounts/setup.ts'
import { callTool, oauthClient, session } from './owner.ts'
import { as, eventually, metric, untilParked } from './replicas/cluster.ts'
import { useServer } from './use-server.ts'

const MARK = 'marked-as-private'
const furnishers = Object.values(import.meta.glob('./victims/*.ts', { eager: true }))
const newFolder = useFolder()

const lines = ({ program }) =>
  program.stderr
    .split('\n')
    .slice(0, -1)
    .map((line) => JSON.parse(line))
const logged = (server, fields) =>
  eventually(() => expect(lines(server)).toContainEqual(expect.objectContaining(fields)))
const scrape = async (server) => (await server.request('GET', '/metrics', { token: ADMIN_KEY })).text()
const requests = (labels) => `oae_request_duration_seconds_count{${labels}}`

describe('at the default level', () => {
  let relay
  const server = useServer(async () => {
    relay = await startSmtpPeer({ recipientReplies: { 'later@customer.test': 450 } })
    return { env: { SMTP_HOST: '127.0.0.1', SMTP_PORT: relay.port } }
  })
  afterAll(() => relay?.[Symbol.asyncDispose]())
  const idOf = async (method, path, id, token = ADMIN_KEY) =>
    (await server.request(method, path, { token, headers: id && { 'x-request-id': id } })).headers.get(
      'x-request-id',
    )

  test('every answer has a request id, which is the caller’s own if that is sane', async () => {
    for (const path of ['/v1/identities', '/healthz', '/nothing', '/ui', '/mcp'])
      expect(await idOf('GET', path, 'Root=1-abc')).toBe('Root=1-abc')
    for (const given of [undefined, 'two words', '"}', 'x'.repeat(129)])
      expect(await idOf('GET', '/healthz', given)).toMatch(/^[\da-f-]{36}$/)
  })

  test('changes and refusals are logged, and reads that succeed are not', async () => {
    await idOf('GET', '/v1/identities', 'a-read')
    await idOf('GET', '/v1/identities', 'a-refusal', 'wrong')
    await idOf('POST', '/v1/identities', 'a-change')
    await logged(server, {
      requestId: 'a-refusal',
      outcome: 'denied',
      error: 'unauthorized',
      ip: '127.0.0.1',
    })
    await logged(server, {
      requestId: 'a-change',
      operation: 'createIdentity',
      interface: 'rest',
      status: 201,
    })
    expect(server.program.stderr).not.toContain('a-read')
  })

  test('an SMTP sender is told the id of each transaction', async () => {
    const { address } = await server.identity()
    using smtp = await openSmtp(server.smtpPort)
    const replies = [
      await smtp.deliver(address, rawMail()),
      await smtp.deliver('nobody@agents.test', rawMail()),
    ]
    const [stored, refused] = replies.map((reply) => /\(id (.+)\)/.exec(reply)[1])
    expect(stored).not.toBe(refused)
    await logged(server, { requestId: stored, interface: 'smtp', operation: 'DATA', outcome: 'ok' })
    await logged(server, { requestId: refused, operation: 'RCPT', status: 550 })
  })

  test('only an admin key reads the metrics', async () => {
    const { token } = await server.identity({ scopes: allScopes })
    expect((await server.request('GET', '/metrics')).status).toBe(401)
    expect((await server.request('GET', '/metrics', { token })).status).toBe(403)
  })

  test('metrics count calls by outcome, each call of a batch, mail, waits and the outbox', async () => {
    const { address, token, client } = await server.identity()
    await callTool(server, token, 'mail_read_message', { address, id: '999' })
    const params = { name: 'mail_list_messages', arguments: { address } }
    await server.request('POST', '/mcp', {
      token,
      body: [1, 2].map((id) => ({ jsonrpc: '2.0', id, method: 'tools/call', params })),
    })
    const received = await metric(server, 'oae_mail_received_total{source="smtp"}')
    const waiting = client.waitForMessage({ address })
    await untilParked(server)
    await server.deliver(address)
    await waiting
    for (const to of ['now@customer.test', 'later@customer.test'])
      await client.sendMessage({ from: address, to, subject: 'Hi', text: '.' })

    const expected = {
      [requests('operation="readMessage",interface="mcp",outcome="refused"')]: 1,
      [requests('operation="listMessages",interface="mcp",outcome="ok"')]: 2,
      [requests('operation="sendMessage",interface="rest",outcome="ok"')]: 2,
      'oae_mail_received_total{source="smtp"}': received + 1,
      'oae_mail_relayed_total{status="sent"}': 1,
      'oae_jobs{kind="relay"}': 1,
      oae_outbox_mails: 1,
      oae_waits_parked: 0,
    }
    for (const [sample, value] of Object.entries(expected))
      await eventually(async () => expect(await metric(server, sample), sample).toBe(value))
    expect(await metric(server, 'oae_outbox_oldest_seconds')).toBeGreaterThan(0)
  })

  test.runIf(installed('promtool'))('promtool finds no fault in the metrics', async () => {
    const { status, stderr } = spawnSync('promtool', ['check', 'metrics'], { input: await scrape(server) })
    expect([status, String(stderr)]).toEqual([0, ''])
  })
})

test('at the most verbose level, no secret or content reaches the log or the metrics', async () => {
  await using relay = await startSmtpPeer({ users: { relay: 'another password' } })
  await using server = await startServer({
    env: {
      ...Object.assign({}, ...furnishers.map(({ env }) => env)),
      LOG_LEVEL: 'debug',
      MCP_MAX_WAIT_SECONDS: 1,
      AUTH_TOKEN,
      ACCOUNTS_FILE: accountsFile(newFolder(), relay.port, relay.port),
      TASK_SIGNING_SECRET: `${MARK}-signing`,
      SMTP_HOST: '127.0.0.1',
      SMTP_PORT: relay.port,
      SMTP_USER: 'relay',
      SMTP_PASS: MARK,
    },
  })
  const qa = await server.identity({ localpart: 'qa', name: MARK, scopes: allScopes })
  const ops = await server.identity({ localpart: 'ops' })
  const ids = {}
  for (const { furnish } of furnishers) Object.assign(ids, await furnish(server, qa, MARK))
  const { secret: webhookSecret } = await server.admin.getWebhookSecret({ id: ids['/v1/webhooks'] })
  const { leaseToken } = await ops.client.claimTask({ id: ids['/v1/tasks'] })
  const grant = await (await oauthClient(server)).connect(qa.address)
  await grant.client.sendMessage({ from: qa.address, to: 'ana@customer.test', subject: MARK, text: MARK })
  const owner = await session(server)
  await owner.client.listMessages({ address: qa.address, q: MARK })
  await server.deliver(`${MARK}@agents.test`).catch(() => {})

  // Every operation with the mark wherever it takes text, but for those that would ask DNS.
  const local = agentOperations.filter(({ name }) => name !== 'runDoctor')
  for (const operation of [
    ...local,
    ...accountOperations.filter(({ tool }) => tool?.name === 'send_message'),
  ]) {
    const marked = Object.fromEntries(
      Object.entries(operation.example).map(([name, value]) => [
        name,
        typeof value === 'string' && !/^(address|from|to)$/.test(name) ? MARK : value,
      ]),
    )
    if (marked.address && operation.route.method === 'DELETE') marked.address = ops.address
    await as(server, ADMIN_KEY)
      .call(operation, marked)
      .catch(() => {})
    if (operation.tool) await callTool(server, ADMIN_KEY, operation.tool.name, marked)
  }
  for (const path of [
    `/${MARK}`,
    `/ui/${MARK}`,
    `/mcp?token=${MARK}`,
    '/v1/send',
    '/oauth/token',
    '/ui/api/session',
  ])
    for (const token of [MARK, ADMIN_KEY])
      await server.request('POST', path, {
        token,
        body: `{"${MARK}`,
        headers: { cookie: `oae_session=${MARK}` },
      })
  await callTool(server, ADMIN_KEY, MARK)
  await logged(server, { msg: 'The relay did not take a mail.' })
  await logged(server, { job: 'webhook', jobId: expect.any(Number) })
  const metrics = await scrape(server)
  await server.stop()

  expect(new Set(lines(server).map(({ operation }) => operation)).size).toBeGreaterThan(local.length)
  const secrets = [
    MARK,
    ADMIN_KEY,
    AUTH_TOKEN,
    PASSWORD,
    qa.token,
    ops.token,
    webhookSecret,
    leaseToken,
    grant.token,
    grant.refresh_token,
  ]
  secrets.push(...Object.values(owner.headers).map((value) => value.split('=').at(-1)))
  const output = server.program.stdout + server.program.stderr + metrics
  expect(secrets.filter((secret) => output.includes(secret))).toEqual([])
  expect(secrets).not.toContain(undefined)
})

test.skipIf(!installed('postgresql'))(
  'a fault is logged under its request id, and metrics outlast the database',
  async () => {
    await using server = await startServer({ engine: postgresql })
    const { DATABASE_URL } = server.storage.settings
    const { address } = await server.identity()
    await execute(DATABASE_URL, 'alter table messages rename to elsewhere')
    const response = await server.request('GET', `/v1/messages?address=${address}&q=${MARK}`, {
      token: ADMIN_KEY,
    })
    const requestId = response.headers.get('x-request-id')
    expect(await response.json()).toMatchObject({ error: 'internal_error', requestId })
    await logged(server, { level: 'error', requestId, err: expect.objectContaining({ code: '42P01' }) })
    const refusal = await server
      .deliver(address, { subject: MARK, text: MARK })
      .catch(({ response }) => response)
    await logged(server, { level: 'error', requestId: /^451 .*\(id (.+)\)/.exec(refusal)[1] })
    expect(server.program.stderr).not.toContain(MARK)

    expect(await metric(server, 'oae_database_up')).toBe(1)
    await server.storage.postgres.stop()
    expect(await metric(server, 'oae_database_up')).toBe(0)
  },
)
