import { once } from 'node:events'
import { connect, createServer } from 'node:net'
import { codeMail } from '@openagentemail/testkit/mail'
import { freePort } from '@openagentemail/testkit/peers/free-port'
import { installed } from '@openagentemail/testkit/peers/installed'
import { startNtfy } from '@openagentemail/testkit/peers/ntfy'
import { embedded } from '@openagentemail/testkit/storage'
import { afterAll, beforeAll, describe, expect, test, vi } from 'vitest'
import { useCore } from '../../test/open-test-core.ts'
import { readCoreSettings } from '../settings.ts'

const PUBLIC_URL = 'https://ntfy.example'

test.each(['https://ntfy.example', 'https://a:b@ntfy.example/topic', 'https://ntfy.example/topic?a=b'])(
  'NTFY_TOPIC_URL=%s stops the start',
  (NTFY_TOPIC_URL) => expect(() => readCoreSettings({ NTFY_TOPIC_URL })).toThrow(/^NTFY_TOPIC_URL must end/),
)

describe.runIf(installed('ntfy'))('with a real ntfy', () => {
  const world = useCore(embedded)
  let ntfy
  beforeAll(async () => {
    ntfy = await startNtfy({ auth: true })
  })
  afterAll(() => ntfy?.[Symbol.asyncDispose]())
  const arrives = (topic, expected) =>
    vi.waitFor(async () => expect(await ntfy.messages(topic)).toMatchObject(expected), {
      timeout: 30_000,
      interval: 200,
    })
  const ownServer = () =>
    world.restart({
      NTFY_ENABLED: true,
      NTFY_INTERNAL_URL: ntfy.url,
      NTFY_TOKEN: ntfy.token,
      NOTIFY_PUBLIC_URL: PUBLIC_URL,
    })

  test('one topic gets the owner’s notifications, as the text that was written', async () => {
    await world.restart({
      NTFY_TOPIC_URL: `${ntfy.url}/mine`,
      NTFY_TOKEN: ntfy.token,
      DASHBOARD_PUBLIC_URL: 'https://mail.example/ui',
    })
    const { api, address } = await world.identity({ canNotifyUser: true })
    const text = {
      title: 'Größe 語\r\nX-Actions: view, Open',
      message: '{{.x}} \\n **a**\nb',
      tags: ['warning'],
    }
    await api.notifyAgent({ name: address, title: 'Not for the owner', message: 'Private' })
    await api.notifyUser({ ...text, level: 'urgent' })
    await arrives('mine', [{ ...text, priority: 5, click: 'https://mail.example/ui' }])
    expect((await ntfy.messages('mine'))[0]).not.toHaveProperty('actions')
    expect(await api.verifyNotifications({})).toEqual({ ok: true, channels: ['database', 'ntfy'] })
  })

  test('the largest notification still arrives as text', async () => {
    await world.restart({ NTFY_TOPIC_URL: `${ntfy.url}/large`, NTFY_TOKEN: ntfy.token })
    const wide = { title: '語'.repeat(256), message: 'a', tags: Array(5).fill('語'.repeat(64)) }
    const long = { title: 'a', message: '<'.repeat(3900) }
    for (const content of [wide, long]) await world.core.admin.notifyUser(content)
    await arrives('large', [{ title: wide.title }, long])
  })

  test('ntfy being down blocks nothing and loses nothing, across a restart', async () => {
    const port = await freePort()
    const settings = { NTFY_TOPIC_URL: `http://127.0.0.1:${port}/late`, NTFY_TOKEN: ntfy.token }
    await world.restart(settings)
    const { api, address } = await world.identity({ canNotifyUser: true })
    await api.notifyUser({ title: 'While down', message: 'Kept' })
    await Promise.all([1, 2, 3].map(() => world.deliver(address, codeMail('407119'))))
    await world.deliver(address)
    await expect(api.verifyNotifications({})).rejects.toMatchObject({
      code: 'notify_unavailable',
      status: 502,
    })
    await world.restart(settings)

    const gateway = createServer((socket) => socket.pipe(connect(ntfy.port, '127.0.0.1')).pipe(socket))
    await once(gateway.listen(port, '127.0.0.1'), 'listening')
    await arrives('late', Array(4).fill({}))
    const texts = (await ntfy.messages('late')).map(({ message }) => message).sort()
    expect(texts).toEqual([...Array(3).fill(`${address} received new email`), 'Kept'].sort())
    gateway.close()
  })

  test('on the owner’s server, each level and agent has a topic', async () => {
    await ownServer()
    const { address, api } = await world.identity({ localpart: `q.${'a'.repeat(61)}` })
    const { topics, agentTopic } = (await world.core.admin.getNotifySetup({ address })).ntfy
    await world.core.admin.notifyUser({ title: 'Quiet', message: 'Later', level: 'low' })
    await world.deliver(address, codeMail('407119'))
    await api.sendMessage({ from: address, to: address, subject: 'Hi', text: 'Hi' })
    await arrives(topics.userLow, [{ title: 'Quiet', priority: 1 }])
    await arrives(topics.userAlerts, [{ message: `${address} received new email`, priority: 5 }])
    await arrives(agentTopic, [{ title: 'openagent.email new mail', tags: ['email'] }])
  })

  test('NTFY_ADMIN_PASSWORD signs in to the owner’s server, and goes to no other', async () => {
    const headers = { authorization: `Bearer ${ntfy.token}` }
    const send = (method, path, body) =>
      fetch(ntfy.url + path, { method, headers, body: JSON.stringify(body) })
    await send('POST', '/v1/users', { username: 'admin', password: 'pässword' })
    await send('PUT', '/v1/users/access', { username: 'admin', topic: '*', permission: 'read-write' })
    await world.restart({ NTFY_ENABLED: true, NTFY_INTERNAL_URL: ntfy.url, NTFY_ADMIN_PASSWORD: 'pässword' })
    expect((await world.core.admin.verifyNotifications({})).channels).toContain('ntfy')
    await world.restart({ NTFY_TOPIC_URL: `${ntfy.url}/other`, NTFY_ADMIN_PASSWORD: 'pässword' })
    await expect(world.core.admin.verifyNotifications({})).rejects.toThrow('ntfy answered 403')
  })

  test('a paired phone can only read the owner’s topics, until it is unpaired', async () => {
    await ownServer()
    const { admin } = world.core
    await expect(admin.pairDevice({ publicUrl: 'https://other.example' })).rejects.toMatchObject({
      status: 409,
    })
    const { id, username, password, topics } = await admin.pairDevice({ publicUrl: `${PUBLIC_URL}/` })
    const headers = { authorization: `Basic ${btoa(`${username}:${password}`)}` }
    const read = async (topic) => (await fetch(`${ntfy.url}/${topic}/json?poll=1`, { headers })).status
    const write = await fetch(`${ntfy.url}/${topics.userLow}`, { method: 'POST', headers, body: 'Hi' })
    expect([
      await read(topics.userAlerts),
      await read(topics.userLow),
      await read('mine'),
      write.status,
    ]).toEqual([200, 200, 403, 403])
    expect((await admin.listDevices({})).devices).toEqual([
      { id, username, displayName: 'Phone', createdAt: expect.any(String) },
    ])
    await admin.unpairDevice({ id })
    expect(await read(topics.userAlerts)).toBe(401)

    const gone = await admin.pairDevice({ publicUrl: PUBLIC_URL })
    const body = JSON.stringify({ username: gone.username })
    const removal = await fetch(`${ntfy.url}/v1/users`, {
      method: 'DELETE',
      headers: { authorization: `Bearer ${ntfy.token}` },
      body,
    })
    expect(removal.status).toBe(200)
    await admin.unpairDevice({ id: gone.id })
    expect(await admin.listDevices({})).toEqual({ devices: [] })
  })
})
