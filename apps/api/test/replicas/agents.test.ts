import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { createClient } from '@openagentemail/client'
import { rawMail } from '@openagentemail/testkit/mail'
import { installed } from '@openagentemail/testkit/peers/installed'
import { startSmtpPeer } from '@openagentemail/testkit/peers/smtp-peer'
import { startWebhookReceiver } from '@openagentemail/testkit/peers/webhook-receiver'
import { allScopes, createSignInLink, signOut } from '@openagentemail/tool-schema'
import { afterAll, describe, expect, test } from 'vitest'
import { callTool, oauthClient, session } from '../owner.ts'
import { as, eventually, metric, startReplicas, times, untilParked, useReplicas } from './cluster.ts'

const OUTSIDE = 'ana@customer.test'
const outcome = (call) =>
  call.then(
    () => 'ok',
    ({ code }) => code,
  )
const count = (list, value) => list.filter((item) => item === value).length

describe.skipIf(!installed('postgresql'))('replicas', () => {
  test('that first start together migrate once, and agree on the admin key and the DKIM key', async () => {
    await using replicas = await startReplicas(3, { API_KEYS: undefined })
    const keys = replicas.map(({ env }) => readFileSync(join(env.DATA_DIR, 'admin.key'), 'utf8').trim())
    expect(new Set(keys).size).toBe(1)
    const records = await times(3, async (n) =>
      JSON.stringify(await as(replicas[n], keys[0]).getDnsRecords()),
    )
    expect(records[0]).toContain('v=DKIM1')
    expect(new Set(records).size).toBe(1)
    for (const { program } of replicas) expect(program.stderr).not.toMatch(/"level":"(warn|error)"/)
  })

  describe('with no sticky routing', () => {
    let relay
    let receiver
    const cluster = useReplicas(async (url) => {
      relay = await startSmtpPeer()
      receiver = await startWebhookReceiver()
      return {
        MCP_PUBLIC_URL: url,
        OAUTH_DYNAMIC_REGISTRATION: true,
        SMTP_HOST: '127.0.0.1',
        SMTP_PORT: relay.port,
        WEBHOOK_ALLOW_PRIVATE_TARGETS: true,
        WEBHOOK_ALLOWED_PORTS: receiver.port,
      }
    })
    afterAll(async () => {
      receiver?.[Symbol.dispose]()
      await relay?.[Symbol.asyncDispose]()
    })

    test('mail through one wakes a wait on the other, and no later wait gets it again', async () => {
      const { a, b } = cluster
      const { address, token } = await b.identity()
      const waiting = as(a, token).waitForMessage({ address, timeoutSec: 20 })
      await untilParked(a)
      await b.deliver(address, { text: 'Your code is 407119.' })
      // Before the wait's own last look, or the check for lost wake-ups.
      const first = await Promise.race([
        waiting,
        new Promise((resolve) => setTimeout(resolve, 15_000).unref()),
      ])
      expect(first.otp.codes).toEqual(['407119'])
      expect(await outcome(as(b, token).waitForMessage({ address, timeoutSec: 1 }))).toBe('timeout')
    })

    const withToken = (token) => (server) => as(server, token)
    const withSession =
      ({ headers }) =>
      ({ url }) =>
        createClient({ url, headers })
    test.each([
      [
        'a rotated token',
        async ({ b }, { address, token }) => [withToken(token), () => b.admin.rotateToken({ address })],
      ],
      [
        'a deleted identity',
        async ({ b }, { address, token }) => [withToken(token), () => b.admin.deleteIdentity({ address })],
      ],
      [
        'a revoked delegation',
        async ({ b }, { address, client }) => {
          const grantee = await b.identity()
          const { id } = await client.createDelegation({ mailbox: address, grantee: grantee.address })
          return [withToken(grantee.token), () => client.revokeDelegation({ id })]
        },
      ],
      [
        'a revoked OAuth grant',
        async ({ b, front }, { address }) => {
          const { token } = await (await oauthClient(front)).connect(address)
          const { id } = (await b.admin.listGrants()).grants.find((grant) => grant.address === address)
          return [withToken(token), () => b.admin.revokeGrant({ id })]
        },
      ],
      [
        'a session that signed out',
        async ({ b }, { token }) => {
          const signedIn = await session(b, token)
          return [withSession(signedIn), () => signedIn.client.call(signOut)]
        },
      ],
      [
        'a session whose token was rotated',
        async ({ b }, { address, token }) => [
          withSession(await session(b, token)),
          () => b.admin.rotateToken({ address }),
        ],
      ],
    ])('%s stops at once on the other, in a parked wait too', async (_, grant) => {
      const { a, b } = cluster
      const identity = await b.identity({ scopes: allScopes })
      const { address } = identity
      const [clientOn, revoke] = await grant(cluster, identity)
      await clientOn(a).listMessages({ address })
      const waiting = clientOn(a)
        .waitForMessage({ address, timeoutSec: 60 })
        .catch((error) => error)
      await untilParked(a)
      await revoke()
      const refused = { status: expect.toBeOneOf([401, 403]) }
      await expect(clientOn(a).listMessages({ address })).rejects.toMatchObject(refused)
      await b.deliver(address).catch(() => {})
      expect(await waiting).toMatchObject(refused)
    })

    test('each step of OAuth can reach another replica, and a code or refresh token is spent once', async () => {
      const { a, b, front } = cluster
      const { address } = await a.identity()
      const app = await oauthClient(front)
      const { refresh_token } = await app.connect(address)
      const refreshed = (await times(6, () => app.refresh(refresh_token))).filter(
        ({ access_token }) => access_token,
      )
      expect(refreshed).toHaveLength(1)
      for (const server of [a, b])
        expect((await callTool(server, refreshed[0].access_token)).status).toBe(200)

      const { code } = await app.approve(address)
      const { access_token } = await app.exchange(code)
      expect(await app.exchange(code)).toMatchObject({ error: 'invalid_grant' })
      for (const server of [a, b]) expect((await callTool(server, access_token)).status).toBe(401)
    })

    test('a sign-in link from one works once, on either', async () => {
      const secret = (await cluster.a.admin.call(createSignInLink)).url.split('#link=')[1]
      expect(count(await times(6, (n) => outcome(session(cluster.either(n), secret))), 'ok')).toBe(1)
    })

    test('an MCP cancellation through one ends the call on the other, which uses nothing up', async () => {
      const { a, b } = cluster
      const { address, token } = await a.identity()
      const call = callTool(a, token, 'mail_wait_for', { address, timeoutSec: 60 })
      await untilParked(a)
      const body = { jsonrpc: '2.0', method: 'notifications/cancelled', params: { requestId: 1 } }
      await b.request('POST', '/mcp', { token, body })
      expect(await (await call).text()).toContain('cancelled')
      await b.deliver(address, { subject: 'Kept' })
      expect((await as(b, token).waitForMessage({ address })).subject).toBe('Kept')
    })

    test('an event stream hears the other, and resumes there', async () => {
      const { a, b } = cluster
      const { address, token } = await a.identity()
      const leaving = new AbortController()
      const onA = as(a, token).events({}, leaving)
      await onA.next()
      await b.deliver(address, { subject: 'First' })
      const { value: first } = await onA.next()
      expect(JSON.stringify(first)).toContain('First')
      await a.deliver(address, { subject: 'Second' })
      const onB = as(b, token).events({ lastEventId: first.id }, leaving)
      await onB.next()
      expect(JSON.stringify((await onB.next()).value)).toContain('Second')
      leaving.abort()
    })

    test('a cursor that moves between them, while both take mail, skips and repeats nothing', async () => {
      const { a, either } = cluster
      const { address, token } = await a.identity()
      const arriving = times(40, (n) => either(n).deliver(address, { subject: `Mail ${n}` }))
      const subjects = []
      let since = '0'
      let turn = 0
      await eventually(async () => {
        const page = await as(either(turn++), token).listMessages({ address, since, limit: 7 })
        subjects.push(...page.messages.map(({ subject }) => subject))
        since = page.nextCursor ?? since
        expect(subjects.length).toBeGreaterThanOrEqual(40)
      })
      await arriving
      expect(subjects.sort()).toEqual((await times(40, (n) => `Mail ${n}`)).sort())
    })

    test('a sender’s retry to the other is stored once', async () => {
      const { address, client } = await cluster.a.identity()
      const raw = rawMail({ to: address })
      await times(6, (n) => cluster.either(n).deliver(address, raw))
      expect((await client.listMessages({ address })).messages).toHaveLength(1)
    })

    test('one idempotency key, used on both at once, sends one mail', async () => {
      const { address, token, client } = await cluster.a.identity()
      const mail = { from: address, to: OUTSIDE, subject: 'Once', text: '.', idempotencyKey: 'once' }
      const [first, second] = await times(2, (n) => as(cluster.either(n), token).sendMessage(mail))
      expect(second).toEqual(first)
      expect((await client.listSent()).items).toHaveLength(1)
    })

    test('of claims on both, one gets the lease, which then holds on either', async () => {
      const { a, b, either } = cluster
      const [boss, { address, token }] = [await a.identity(), await a.identity()]
      const { id } = await boss.client.createTask({ to: address, subject: 'Job' })
      const claims = await times(10, (n) =>
        as(either(n), token)
          .claimTask({ id })
          .catch(({ code }) => code),
      )
      expect(count(claims, 'lease_already_claimed')).toBe(9)
      const { leaseToken } = claims.find((claim) => claim.leaseToken)
      await as(a, token).renewTaskLease({ id, leaseToken })
      await as(b, token).releaseTask({ id, leaseToken })
      expect(await outcome(as(a, token).renewTaskLease({ id, leaseToken }))).toBe('stale_lease')
    })

    test('each relayed mail and each webhook event goes once', async () => {
      const { a, b, either } = cluster
      const { address, token } = await a.identity()
      const endpoint = receiver.endpoint()
      await a.admin.createWebhook({ url: endpoint.url, address, events: ['mail.received'] })
      await times(16, async (n) => {
        await either(n).deliver(address)
        await as(either(n), token).sendMessage({ from: address, to: OUTSIDE, subject: `Job ${n}`, text: '.' })
      })
      await eventually(async () => {
        expect(await metric(a, 'oae_outbox_mails')).toBe(0)
        expect(await metric(b, 'oae_jobs{kind="webhook"}')).toBeUndefined()
      })
      expect(relay.accepted.filter(({ from }) => from === address)).toHaveLength(16)
      expect(endpoint.received.filter(({ event }) => event.type === 'mail.received')).toHaveLength(16)
    })
  })

  describe('count a limit together', () => {
    const LIMIT = 3
    const mail = ({ address }, more) => ({ from: address, to: address, subject: 'Hi', text: '.', ...more })
    const status = async (response) => {
      if ((await response).status === 429) throw { code: 'rate_limited' }
    }
    const calls = {
      MCP_RATE_READ_PER_MIN: (server, { token, address }) =>
        status(callTool(server, token, 'mail_list_messages', { address })),
      MCP_RATE_WRITE_PER_MIN: (server, who) =>
        status(callTool(server, who.token, 'mail_send', mail(who, { draft: true }))),
      MCP_PREAUTH_RATE_PER_MIN: (server) => status(server.request('GET', '/v1/me', { token: 'wrong' })),
      OAUTH_RATE_PER_MIN: (server) => status(server.request('POST', '/oauth/token', { body: {} })),
      MARK_SEEN_RATE_LIMIT: (server, { token, address, id }) => as(server, token).markSeen({ address, id }),
      SEND_RATE_LIMIT: (server, who) => as(server, who.token).sendMessage(mail(who)),
      TASK_RATE_LIMIT: (server, { token, peer }) =>
        as(server, token).createTask({ to: peer, subject: 'Job' }),
      NOTIFY_RATE_LIMIT: (server, { token }) => as(server, token).notifyUser({ title: 'Hi', message: '.' }),
      NOTIFY_AGENT_RATE_LIMIT: (server, { token, address }) =>
        as(server, token).notifyAgent({ name: address, title: 'Hi', message: '.' }),
      WEBHOOK_RATE_READ_PER_MIN: (server, { token }) => as(server, token).listWebhooks(),
      childLimit: (server, { token }) => as(server, token).createIdentity(),
    }
    const REST_LIMIT = 60
    const cluster = useReplicas(() => ({
      ...Object.fromEntries(Object.keys(calls).map((setting) => [setting, LIMIT])),
      REST_RATE_PER_MIN: REST_LIMIT,
    }))

    test.each([
      ...Object.entries(calls).map(([setting, call]) => [setting, LIMIT, call]),
      [
        'REST_RATE_PER_MIN',
        REST_LIMIT,
        (server, { token, address }) => as(server, token).listMessages({ address }),
      ],
      [
        'AUTO_REPLY_COOLDOWN_SEC',
        1,
        (server, who) => as(server, who.token).sendMessage(mail(who, { to: who.peer, autoReply: true })),
      ],
    ])('%s', async (_, limit, call) => {
      const { a, either } = cluster
      const who = await a.identity({ scopes: allScopes, canNotifyUser: true, childLimit: LIMIT })
      const { address: peer } = await a.identity()
      await a.deliver(who.address)
      const [{ id }] = (await a.admin.listMessages({ address: who.address })).messages
      const outcomes = await times(limit + 7, (n) => outcome(call(either(n), { ...who, id, peer })))
      expect(outcomes.filter((code) => code !== 'ok')).toEqual(
        Array(7).fill(expect.stringMatching(/limit|cooldown/)),
      )
    })
  })
})
