import { verifyWebhookSignature } from '@openagentemail/client'
import { interfaces } from '@openagentemail/testkit/interfaces'
import { startWebhookReceiver } from '@openagentemail/testkit/peers/webhook-receiver'
import { ADMIN_KEY } from '@openagentemail/testkit/server'
import { afterAll, expect, test, vi } from 'vitest'
import { useServer } from './use-server.ts'

const receiver = await startWebhookReceiver()
afterAll(() => receiver[Symbol.dispose]())
const server = useServer({
  env: { WEBHOOK_ALLOW_PRIVATE_TARGETS: true, WEBHOOK_ALLOWED_PORTS: receiver.port },
})
const events = ['mail.received']

test.each(interfaces)('the five webhook tools work over $name', async ({ connect, fences }) => {
  const { address, token } = await server.identity()
  await using owner = await connect(server.url, ADMIN_KEY)
  await using agent = await connect(server.url, token)
  const { url, received } = receiver.endpoint()

  const refusal = await agent
    .call('mail_webhook_create', { url, address, events })
    .catch(({ message }) => message)
  expect(refusal).toMatch(fences ? /^\{"error":"invalid_webhook_url"/ : /invalid_webhook_url/)
  const { id, secret } = await owner.call('mail_webhook_create', { url, address, events })
  expect(await agent.call('mail_webhook_test', { id })).toMatchObject({
    outcome: 'success',
    status: 200,
    reason: null,
  })
  const [{ body, headers }] = received
  expect(await verifyWebhookSignature({ body, secret, signature: headers['x-oae-signature'] })).toBe(true)

  const listed = await agent.call('mail_webhook_list')
  expect(listed.webhooks).toMatchObject([{ id, state: 'enabled', lastDelivery: { outcome: 'success' } }])
  expect(JSON.stringify(listed)).not.toContain(secret)
  expect(await owner.call('mail_webhook_disable', { id })).toEqual({
    ok: true,
    state: 'disabled',
    disabledReason: 'manual',
  })
  expect(await owner.call('mail_webhook_delete', { id })).toEqual({ ok: true })
  expect(await owner.call('mail_webhook_list', { address })).toEqual({ webhooks: [] })
})

test('a rotation is forced by the body or the query', async () => {
  const { address } = await server.identity()
  const { id } = await server.admin.createWebhook({ url: receiver.endpoint().url, address, events })
  const rotate = async (query, body) =>
    (await server.request('POST', `/v1/webhooks/${id}/rotate${query}`, { token: ADMIN_KEY, body })).status
  expect([
    await rotate(''),
    await rotate(''),
    await rotate('?force=true'),
    await rotate('', { force: true }),
  ]).toEqual([200, 409, 200, 200])
})

test('a receiver that fails for a while gets every event, signed, across a kill -9', {
  timeout: 120_000,
}, async () => {
  const { address } = await server.identity()
  const endpoint = receiver.endpoint()
  const { secret } = await server.admin.createWebhook({ url: endpoint.url, address, events })
  const subjects = Array.from({ length: 30 }, (_, n) => `Mail ${n}`)

  // The first two fail, and the third is in flight when the server dies.
  let tries = 0
  endpoint.answer = (response, { event }) => {
    if (event.type === 'webhook.ping') response.end()
    else if (++tries <= 2) response.writeHead(429, { 'retry-after': '1' }).end()
  }
  await Promise.all(subjects.map((subject) => server.deliver(address, { subject })))
  await vi.waitUntil(() => tries > 2, 60_000)
  await server.stop('SIGKILL')

  const accepted = new Set()
  endpoint.answer = (response, { event, signedWith }) => {
    if (signedWith(secret)) accepted.add(event.data.subject)
    response.end()
  }
  await server.start()
  await vi.waitFor(() => expect(accepted).toEqual(new Set(subjects)), 60_000)
  const ids = endpoint.received.flatMap(({ event }) => (event.type === 'mail.received' ? event.id : []))
  expect(new Set(ids).size).toBe(subjects.length)
})
