import { createHmac } from 'node:crypto'
import { codeMail } from '@openagentemail/testkit/mail'
import { startWebhookReceiver } from '@openagentemail/testkit/peers/webhook-receiver'
import { engines } from '@openagentemail/testkit/storage'
import { afterAll, describe, expect, test, vi } from 'vitest'
import { useCore } from '../../test/open-test-core.ts'
import { runHook } from '../context.ts'
import { pruneLog } from './delivery-log.ts'
import { raiseEvents } from './events.ts'

// The core's context is taken from a call that it makes as it opens.
vi.mock('./events.ts', { spy: true })
vi.setConfig({ clearMocks: false })

const ROOT = 'a-root-secret-of-32-characters-or-more'
const receiver = await startWebhookReceiver()
afterAll(() => receiver[Symbol.dispose]())

const until = (check) => vi.waitFor(check, { timeout: 30_000, interval: 20 })
const status = (code, headers) => (response) => response.writeHead(code, headers).end()
const context = () => raiseEvents.mock.lastCall[0]

describe.each(engines())('$name', (engine) => {
  const world = useCore(engine, {
    WEBHOOK_ALLOW_PRIVATE_TARGETS: true,
    WEBHOOK_ALLOWED_PORTS: receiver.port,
    WEBHOOK_SIGNING_SECRET: ROOT,
    WEBHOOK_MAX_SUBSCRIPTIONS: 0,
    WEBHOOK_DISABLE_THRESHOLD: 4,
  })
  const admin = () => world.core.admin
  async function advance(seconds) {
    world.advance(seconds)
    await world.core.publish('jobs:webhook')
  }

  async function subscribe(input = {}) {
    const identity = await world.identity()
    const endpoint = receiver.endpoint()
    const request = { url: endpoint.url, address: identity.address, events: ['mail.received'], ...input }
    const { id, secret } = await admin().createWebhook(request)
    const read = () => admin().getWebhook({ id })
    await until(async () => expect((await read()).state).toBe('enabled'))
    const log = async () => (await admin().listWebhookDeliveries({ id, limit: 100 })).deliveries
    const events = () => endpoint.received.filter(({ event }) => event.type !== 'webhook.ping')
    const nth = (n) => until(() => events()[n - 1] ?? expect.fail(`No event ${n} yet.`))
    const failures = (n) => until(async () => expect((await read()).consecutiveFailures).toBe(n))
    return { ...identity, id, secret, endpoint, request, read, log, events, nth, failures }
  }

  test('mail raises a signed event with metadata only, whose id and cursor work', async () => {
    const hook = await subscribe()
    const { address } = hook
    const id = await world.deliver(address, codeMail('407119', { headers: { Cc: 'Bo <bo@x.example>' } }))
    const { event, headers, signedWith } = await hook.nth(1)
    const derived = createHmac('sha256', ROOT).update(`webhook-signing-v1\n${hook.id}\n0`).digest('hex')
    expect([hook.secret, signedWith(hook.secret)]).toEqual([`whs_${derived}`, true])
    expect(headers).toMatchObject({
      'user-agent': 'openagentemail-webhooks/1',
      'x-oae-event': 'mail.received',
      'x-oae-delivery': (await hook.log())[0].deliveryId,
    })
    expect(event).toEqual({
      id: expect.stringMatching(/^evt_[\da-f-]{36}$/),
      type: 'mail.received',
      payloadVersion: 'v1',
      createdAt: expect.any(String),
      domain: 'agents.test',
      data: {
        object: 'mail',
        address,
        messageId: id,
        cursor: expect.any(String),
        uid: Number(id),
        uidValidity: null,
        receivedAt: expect.any(String),
        from: { address: 'no-reply@shop.example', name: 'Example Shop' },
        to: [address],
        cc: ['bo@x.example'],
        subject: 'Verify your email',
        sizeBytes: expect.any(Number),
        hasAttachments: false,
        unread: true,
        containsSecurityCode: true,
        containsLink: false,
        autoSubmitted: null,
      },
    })
    const next = await world.deliver(address)
    const { messages } = await hook.api.listMessages({ address, since: event.data.cursor })
    expect(messages).toMatchObject([{ id: next }])
    expect(hook.endpoint.received[0].event.data).toEqual({
      object: 'webhook',
      webhookId: hook.id,
      trigger: 'creation',
    })
  })

  test('a preview adds codes, and stops doing so once narrowed, even in a redelivery', async () => {
    const hook = await subscribe({ contentScope: 'preview' })
    await world.deliver(hook.address, codeMail('407119'))
    const first = await hook.nth(1)
    expect(first.event.data).toMatchObject({
      securityCodes: ['407119'],
      links: [],
      textPreview: 'Your verification code is 407119.',
    })
    await until(async () => expect((await hook.log())[0].outcome).toBe('success'))
    await admin().updateWebhook({ id: hook.id, contentScope: 'metadata' })
    const [logged, ping] = await hook.log()
    await admin().redeliverWebhookEvent({ id: logged.deliveryId })
    const again = await hook.nth(2)
    expect([again.event.id, again.body.includes('"securityCodes"')]).toEqual([first.event.id, false])
    await expect(admin().redeliverWebhookEvent({ id: ping.deliveryId })).rejects.toMatchObject({
      code: 'delivery_not_replayable',
    })
  })

  test('long headers are cut between characters, and a huge payload sheds its lists', async () => {
    const hook = await subscribe()
    const Cc = Array.from({ length: 400 }, (_, n) => `${'a'.repeat(40)}${n}@x.example`).join(',\r\n ')
    await world.deliver(hook.address, { subject: '語'.repeat(200), headers: { Cc } })
    expect((await hook.nth(1)).event.data).toMatchObject({
      subject: '語'.repeat(133),
      cc: [],
      to: [hook.address],
    })
  })

  test('an approval event commits with its cause or not at all, and leaves out deep arguments', async () => {
    const hook = await subscribe({ events: ['approval.requested'], contentScope: 'preview' })
    const { mailbox: reviewer } = await world.core.authenticate(hook.token)
    const request = (taskId, args) =>
      runHook(context().hooks.approvalRequested, {
        taskId,
        from: 'ops@agents.test',
        reviewer,
        subject: 'Deploy?',
        createdAt: world.now(),
        expiresAt: new Date(+world.now() + 60_000),
        digest: 'abc',
        action: { type: 'tool', name: 'deploy', arguments: args },
      })
    const { db } = context()
    await world.deliver(hook.address)
    await expect(
      db.transaction(() => request('undone', {}).then(() => Promise.reject(new Error('no')))),
    ).rejects.toThrow('no')
    await db.transaction(() => request('flat', { env: 'prod' }))
    await db.transaction(() => request('deep', { a: { b: { c: { d: { e: 1 } } } } }))
    await hook.nth(2)
    const [flat, deep] = hook.events().map(({ event }) => event.data)
    expect(flat).toMatchObject({
      taskId: 'flat',
      reviewer: hook.address,
      actionName: 'deploy',
      actionArguments: { env: 'prod' },
    })
    expect([deep.taskId, 'actionArguments' in deep]).toEqual(['deep', false])
  })

  test('retries on the schedule under one event id, and heeds Retry-After', async () => {
    const hook = await subscribe()
    const gapSec = async () => {
      const [, { ts, nextAttemptAt }] = await hook.log()
      return (Date.parse(nextAttemptAt) - Date.parse(ts)) / 1000
    }
    hook.endpoint.answer = status(429, { 'retry-after': '900' })
    await world.deliver(hook.address)
    await hook.failures(1)
    expect(await gapSec()).toBeCloseTo(900, -1)
    hook.endpoint.answer = status(503)
    await advance(901)
    await hook.failures(2)
    expect(Math.abs((await gapSec()) - 295)).toBeLessThan(35)
    hook.endpoint.answer = (response) => response.end('x'.repeat(100_000))
    await advance(330)
    await hook.failures(0)
    expect((await hook.log()).slice(0, 3)).toMatchObject([
      { attempt: 3, outcome: 'success', status: 200, nextAttemptAt: null },
      { attempt: 2, outcome: 'retryable', status: 503 },
      { attempt: 1, outcome: 'retryable', status: 429 },
    ])
    expect(new Set(hook.events().map(({ event }) => event.id)).size).toBe(1)
  })

  test('a test that succeeds sends what was waiting', async () => {
    const hook = await subscribe()
    hook.endpoint.answer = status(429, { 'retry-after': '3600' })
    await world.deliver(hook.address)
    await hook.failures(1)
    await world.deliver(hook.address)
    hook.endpoint.answer = status(204)
    await admin().testWebhook({ id: hook.id })
    await hook.nth(3)
  })

  test.each([302, 404])('%i is final', async (code) => {
    const hook = await subscribe()
    hook.endpoint.answer = status(code, { location: hook.endpoint.url })
    await world.deliver(hook.address)
    await hook.failures(1)
    expect((await hook.log())[0]).toMatchObject({ outcome: 'permanent', status: code, nextAttemptAt: null })
    expect(hook.events()).toHaveLength(1)
  })

  test('a burst does not disable a receiver that is briefly down; a long outage does, and loses nothing owed', async () => {
    const hook = await subscribe()
    hook.endpoint.answer = status(500)
    const ids = await Promise.all(Array.from({ length: 12 }, () => world.deliver(hook.address)))
    await hook.nth(2)
    expect((await hook.read()).state).toBe('enabled')
    await until(async () => {
      await advance(10)
      expect(await hook.read()).toMatchObject({ state: 'disabled', disabledReason: 'threshold' })
    })
    expect(hook.events()).toHaveLength(4)
    expect((await hook.log()).filter(({ outcome }) => outcome === 'deferred')).toHaveLength(12)
    await expect(admin().testWebhook({ id: hook.id })).rejects.toMatchObject({ code: 'webhook_disabled' })

    const mended = receiver.endpoint()
    expect(await admin().updateWebhook({ id: hook.id, url: mended.url })).toMatchObject({
      state: 'unverified',
      url: mended.url,
    })
    await until(() =>
      expect(mended.received.flatMap(({ event }) => event.data.messageId ?? []).sort()).toEqual(ids.sort()),
    )
  })

  test('a paused webhook gets nothing, whatever its URL, until it is enabled', async () => {
    const hook = await subscribe()
    await admin().disableWebhook({ id: hook.id })
    await world.deliver(hook.address)
    expect(await admin().updateWebhook({ id: hook.id, url: receiver.endpoint().url })).toMatchObject({
      disabledReason: 'manual',
    })
    await admin().enableWebhook({ id: hook.id })
    await expect(admin().enableWebhook({ id: hook.id })).rejects.toMatchObject({
      code: 'webhook_not_disabled',
    })
    expect((await hook.log()).map(({ type }) => type)).toEqual(['webhook.ping', 'webhook.ping'])
  })

  test('ten receivers that hang delay no other', async () => {
    const slow = await Promise.all(Array.from({ length: 10 }, () => subscribe()))
    const quick = await subscribe()
    const hanging = []
    for (const { endpoint } of slow) endpoint.answer = (response) => hanging.push(response)
    for (let n = 0; n < 3; n++) await world.deliver(slow.map(({ address }) => address))
    await until(() => expect(hanging).toHaveLength(10))
    await world.deliver(quick.address)
    await quick.nth(1)
    expect(hanging.map(({ destroyed }) => destroyed)).toEqual(Array(10).fill(false))
    for (const { id } of slow) await admin().deleteWebhook({ id })
    for (const response of hanging) response.end()
  })

  test('rotation signs with both secrets for a day, and a repeated key rotates once', async () => {
    const { id, secret, endpoint } = await subscribe()
    const signedWith = async (...secrets) => {
      expect(await admin().testWebhook({ id })).toMatchObject({ outcome: 'success', status: 200 })
      return secrets.map(endpoint.received.at(-1).signedWith)
    }
    const rotated = await admin().rotateWebhookSecret({ id, idempotencyKey: 'k' })
    expect(await admin().rotateWebhookSecret({ id, idempotencyKey: 'k' })).toEqual({
      ...rotated,
      secret: null,
    })
    expect(await admin().getWebhookSecret({ id })).toEqual(rotated)
    await expect(admin().rotateWebhookSecret({ id })).rejects.toMatchObject({ code: 'rotation_window_open' })
    expect(await signedWith(secret, rotated.secret)).toEqual([true, true])
    await advance(86_401)
    expect(await signedWith(secret, rotated.secret)).toEqual([false, true])

    await world.restart({ WEBHOOK_SIGNING_SECRET: `${ROOT}-2`, WEBHOOK_SIGNING_SECRET_PREVIOUS: ROOT })
    const { secret: underNewRoot } = await admin().getWebhookSecret({ id })
    expect([underNewRoot === rotated.secret, ...(await signedWith(rotated.secret, underNewRoot))]).toEqual([
      false,
      true,
      true,
    ])
    await world.restart()
  })

  test('creation is idempotent and limited, even at the same moment', async () => {
    const { request, address } = await subscribe()
    const keyed = { ...request, idempotencyKey: address }
    const pair = await Promise.all([admin().createWebhook(keyed), admin().createWebhook(keyed)])
    expect([pair[0].id === pair[1].id, pair.filter(({ secret }) => secret).length]).toEqual([true, 1])
    await expect(admin().createWebhook({ ...keyed, description: 'Other' })).rejects.toMatchObject({
      code: 'idempotency_key_reused',
    })
    const more = await Promise.allSettled(Array.from({ length: 5 }, () => admin().createWebhook(request)))
    expect(more.flatMap(({ reason }) => reason?.code ?? [])).toEqual(Array(3).fill('webhook_limit_reached'))
  })

  test('an identity cannot take over what the owner made for it, and its removal takes its webhooks', async () => {
    const [plain, preview] = [await subscribe(), await subscribe({ contentScope: 'preview' })]
    for (const name of ['deleteWebhook', 'getWebhookSecret', 'rotateWebhookSecret']) {
      await expect(plain.api[name]({ id: plain.id })).rejects.toMatchObject({
        code: 'forbidden: admin key required',
      })
      await expect(preview.api[name]({ id: preview.id })).rejects.toMatchObject({
        code: 'content_scope_requires_admin',
      })
    }
    await expect(plain.api.updateWebhook({ id: plain.id, contentScope: 'preview' })).rejects.toMatchObject({
      code: 'content_scope_requires_admin',
    })
    await expect(plain.api.createWebhook(plain.request)).rejects.toMatchObject({
      code: 'invalid_webhook_url',
    })
    await admin().deleteIdentity({ address: plain.address })
    await expect(plain.read()).rejects.toMatchObject({ code: 'not_found' })
  })

  test('deliveries past the rate wait their turn, and a target that is no longer allowed loses no event', async () => {
    await world.restart({ WEBHOOK_RATE_DELIVER_PER_MIN: 2 })
    const hook = await subscribe()
    await world.deliver(hook.address)
    await world.deliver(hook.address)
    await hook.nth(1)
    await until(async () => {
      const [{ at }] = await context().db.query('select max(run_at) as at from jobs where lane = $1', [
        hook.id,
      ])
      expect(at - world.now()).toBeGreaterThan(25_000)
    })
    await world.restart({ OAE_PUBLIC_EDGE: true })
    await advance(61)
    await until(async () => expect((await hook.read()).disabledReason).toBe('refused'))
    expect(hook.events()).toHaveLength(1)

    // The refused request never left, so its event is still owed.
    await world.restart()
    const [held, refused] = await hook.log()
    expect([held.outcome, refused.outcome]).toEqual(['deferred', 'refused'])
    await admin().enableWebhook({ id: hook.id })
    expect((await hook.nth(2)).event.id).toBe(refused.eventId)
  })

  test('the log is paged and pruned, but never of what is still to be delivered', async () => {
    await world.restart({ WEBHOOK_LOG_MAX_ROWS: 3 })
    const hook = await subscribe()
    for (let n = 0; n < 4; n++) await admin().testWebhook({ id: hook.id })
    const first = await admin().listWebhookDeliveries({ id: hook.id, limit: 3 })
    const rest = await admin().listWebhookDeliveries({ id: hook.id, cursor: first.nextCursor })
    expect([...first.deliveries, ...rest.deliveries]).toEqual(await hook.log())
    await pruneLog(context())
    expect(await hook.log()).toEqual(first.deliveries)
    hook.endpoint.answer = status(429, { 'retry-after': '3600' })
    await world.deliver(hook.address)
    await hook.failures(1)
    await pruneLog({ ...context(), now: () => new Date(+world.now() + 31 * 86_400_000) })
    expect(await hook.log()).toMatchObject([{ outcome: 'pending', attempt: 2 }])
  })

  test('switched off, it says so', async () => {
    await world.restart({ WEBHOOKS_ENABLED: false })
    await expect(admin().listWebhooks({})).rejects.toMatchObject({ code: 'webhooks_disabled', status: 404 })
  })
})
