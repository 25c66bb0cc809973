import { engines } from '@openagentemail/testkit/storage'
import { allScopes } from '@openagentemail/tool-schema'
import { describe, expect, onTestFinished, test } from 'vitest'
import { session } from './owner.ts'
import { useServer } from './use-server.ts'

async function follow(client, input) {
  const leaving = new AbortController()
  onTestFinished(() => leaving.abort())
  const events = client.events(input, leaving)
  const next = async () => {
    const { value } = await events.next()
    return value.type === 'ready' ? next() : value
  }
  expect((await events.next()).value.type).toBe('ready')
  return next
}

describe.each(engines())('the event stream on $name', (engine) => {
  const server = useServer({ engine, env: { MAX_EVENT_STREAMS_PER_TOKEN: 2 } })

  test('shows each caller only the mail that it may read', async () => {
    const [parent, other] = [await server.identity({ scopes: allScopes }), await server.identity()]
    const [own, all] = [await follow(parent.client), await follow((await session(server)).client)]
    const child = await parent.client.createIdentity()
    const order = [other.address, child.address, parent.address]
    for (const address of order) await server.deliver(address)
    for (const address of order) expect((await all()).data.address).toBe(address)
    for (const address of order.slice(1)) expect((await own()).data.address).toBe(address)
    await expect(follow(parent.client, { address: other.address })).rejects.toMatchObject({ status: 403 })
    await expect(follow((await server.identity({ scopes: [] })).client)).rejects.toMatchObject({
      status: 403,
    })
  })

  test('resumes after an id, across batches, with nothing missed or repeated', async () => {
    const inboxes = []
    for (let n = 0; n < 45; n++) inboxes.push((await server.identity()).address)
    const live = await follow(server.admin)
    for (const subject of ['a', 'b', 'c']) await server.deliver(inboxes, { subject, to: 'list@shop.example' })
    const ids = []
    while (ids.length < 135) ids.push((await live()).id)
    const resumed = await follow(server.admin, { lastEventId: ids[0] })
    for (const id of ids.slice(1)) expect((await resumed()).id).toBe(id)
    expect(new Set(ids).size).toBe(135)
    await expect(follow(server.admin, { lastEventId: 'x' })).rejects.toMatchObject({
      code: 'invalid_request',
    })
  })

  test('gives the owner’s notifications to the owner alone, in order with the mail', async () => {
    const { client, address } = await server.identity({ canNotifyUser: true })
    const all = await follow(server.admin)
    const others = [await follow(client), await follow(server.admin, { address })]
    await client.notifyUser({ title: 'First', message: 'Look.' })
    const first = await all()
    expect(first).toMatchObject({ type: 'notification', data: { title: 'First', from: address } })
    await client.notifyAgent({ name: address, title: 'Private', message: 'Not for the owner.' })
    await server.deliver(address, { subject: 'Second' })
    await client.notifyUser({ title: 'Third', message: 'Look.' })
    for (const next of [all, await follow(server.admin, { lastEventId: first.id })])
      expect([(await next()).data.subject, (await next()).data.title]).toEqual(['Second', 'Third'])
    for (const next of others) expect((await next()).data.subject).toBe('Second')
  })

  test('gives a rotated token nothing more', async () => {
    const { client, address } = await server.identity()
    const next = await follow(client)
    await server.admin.rotateToken({ address })
    await server.deliver(address)
    await expect(next()).rejects.toMatchObject({ code: 'unauthorized' })
  })

  test('is capped for each token, and a closed stream frees its place', async () => {
    const { token } = await server.identity()
    const open = () => server.request('GET', '/v1/events', { token })
    const held = [await open(), await open()]
    expect(await (await open()).json()).toMatchObject({ error: 'too_many_streams' })
    for (const { body } of held) await body.cancel()
    await expect.poll(async () => (await open()).status, { timeout: 30_000 }).toBe(200)
  })

  test('ends cleanly at shutdown, and the client carries on after the restart', async () => {
    const { client, address, token } = await server.identity()
    const next = await follow(client)
    const raw = (await server.request('GET', '/v1/events', { token })).text()
    expect(await server.stop()).toBe(0)
    expect(await raw).toMatch(/^id: \d+\nevent: ready\n/)
    expect(server.program.stderr).not.toContain('failed')
    await server.start()
    await server.deliver(address, { subject: 'After' })
    expect((await next()).data.subject).toBe('After')
  })
})
