import { codeMail } from '@openagentemail/testkit/mail'
import { engines } from '@openagentemail/testkit/storage'
import { describe, expect, test, vi } from 'vitest'
import { useCore } from '../../test/open-test-core.ts'
import { ARRIVALS_TOPIC } from '../messages/topics.ts'
import { ownerNotificationsAfter, scheduleCleanUp } from './store.ts'

// The core's context is taken from a call that it makes as it opens.
vi.mock('./store.ts', { spy: true })
vi.setConfig({ clearMocks: false })

const note = { title: 'Deploy', message: 'Ready.' }

describe.each(engines())('$name', (engine) => {
  const world = useCore(engine, { NOTIFY_RATE_LIMIT: 3, NOTIFY_AGENT_RATE_LIMIT: 5 })
  const check = async ({ api }, input = {}) => (await api.listNotifications(input)).messages
  const ownerSees = async (topic) => (await world.core.admin.listNotifications({ topic })).messages

  test('an identity wakes another by name or address, and only that one can read it', async () => {
    const [ops, qa] = [await world.identity(), await world.identity({ localpart: 'qa-bot' })]
    expect(await ops.api.notifyAgent({ name: 'QA-Bot', ...note })).toEqual({
      target: 'agent:QA-Bot',
      title: 'Deploy',
      level: 'normal',
    })
    await ops.api.notify({ target: `agent:${qa.address}`, ...note, level: 'urgent', tags: ['a,b', '"c"'] })
    expect(await check(qa)).toMatchObject([
      { ...note, priority: 3, tags: [], from: ops.address },
      { priority: 5, tags: ['a,b', '"c"'] },
    ])
    expect(await check(ops)).toEqual([])
    for (const topic of ['agent:qa-bot', 'agent:nobody', 'user-alerts'])
      await expect(check(ops, { topic })).rejects.toMatchObject({ status: 403 })
    await expect(ops.api.notifyAgent({ name: 'nobody', ...note })).rejects.toMatchObject({
      code: 'unknown_agent',
    })
    await world.core.admin.deleteIdentity({ address: qa.address })
    expect(await check(await world.identity({ localpart: 'qa-bot' }))).toEqual([])
  })

  test('local mail wakes its recipient, outside mail does not, and since and cursors go across both kinds', async () => {
    const [ops, qa] = [await world.identity(), await world.identity()]
    await ops.api.notifyAgent({ name: qa.address, ...note })
    world.advance(600)
    await ops.api.sendMessage({ from: ops.address, to: qa.address, subject: 'Hi', text: 'Hi' })
    await world.deliver(qa.address)
    await ops.api.notifyAgent({ name: qa.address, ...note })
    const all = await check(qa)
    expect(all).toMatchObject([
      note,
      { title: 'openagent.email new mail', message: `${qa.address} received new email`, tags: ['email'] },
      note,
    ])
    for (const since of [
      all[0].id,
      '5m',
      '0h4m60s',
      String(all[1].time),
      new Date(all[1].time * 1000).toISOString(),
    ])
      expect(await check(qa, { since }), since).toEqual(all.slice(1))
    expect(await check(qa, { since: '99999999999999999999d' })).toEqual(all)
    await expect(check(qa, { since: 'yesterday' })).rejects.toThrow(/^since: must be/)
    const { messages, nextCursor } = await qa.api.listNotifications({ limit: 2 })
    expect([...(await check(qa, { cursor: nextCursor })), ...messages]).toEqual(all)
  })

  test('the owner is alerted live, by those who may, within a rolling hour', async () => {
    const [plain, { api }] = [await world.identity(), await world.identity({ canNotifyUser: true })]
    for (const refused of [() => plain.api.notifyUser(note), () => plain.api.verifyNotifications({})])
      await expect(refused()).rejects.toMatchObject({ code: 'forbidden: can_notify_user required' })
    const woken = vi.fn()
    world.core.subscribe(ARRIVALS_TOPIC, woken)
    expect(await api.verifyNotifications({})).toEqual({ ok: true, channels: ['database'] })
    expect(woken).toHaveBeenCalled()
    const outcomes = await Promise.allSettled(Array.from({ length: 6 }, () => api.notifyUser(note)))
    expect(outcomes.flatMap(({ reason }) => reason?.code ?? [])).toEqual(Array(4).fill('notify_rate_limited'))
    expect(await ownerSees('user-alerts')).toMatchObject([note, note])
    expect(await ownerSees('user-low')).toMatchObject([{ priority: 1 }])
    for (let n = 0; n < 5; n++) await api.notifyAgent({ name: plain.address, ...note })
    await expect(api.notifyAgent({ name: plain.address, ...note })).rejects.toThrow('NOTIFY_AGENT_RATE_LIMIT')
    world.advance(3601)
    await api.notifyUser(note)
  })

  test('a message too large for a push is told how much fits', async () => {
    const send = (message) => world.core.admin.notifyUser({ title: 'Long', message })
    const { code, details } = await send('語'.repeat(1400)).catch((error) => error)
    expect(code).toBe('message_too_large')
    await send('a'.repeat(details.availableMessageBytes))
  })

  test('incoming mail alerts the owner by policy and tier', async () => {
    const { address } = await world.identity()
    const newest = async () => (await ownerSees('user')).at(-1)
    const atTier = async (pushContentTier) => {
      await world.core.admin.setPushTier({ address, pushContentTier, confirm_risk: true })
      return (await newest()).message.split('\n')
    }
    await world.deliver(
      address,
      codeMail('407119', { subject: '407119 is your code: https://shop.example/v/abc' }),
    )
    await world.deliver(address)
    expect(await newest()).toMatchObject({ priority: 5, message: `${address} received new email` })
    expect((await atTier(2)).slice(1)).toEqual([
      'From: Example Shop <no-reply@shop.example>',
      'Subject: ••• is your code: •••',
    ])
    expect(await atTier(3)).toEqual(
      expect.arrayContaining(['Code: 407119', 'Your verification code is 407119.']),
    )
    await world.restart({ PUSH_POLICY: 'all' })
    expect(await newest()).toMatchObject({ priority: 3, message: expect.stringContaining('Subject: Hello') })
    await world.restart({ PUSH_POLICY: 'none' })
    expect(JSON.stringify(await ownerSees('user'))).not.toContain(address)
  })

  test('a reader that follows positions gets only the owner’s, and old ones are deleted', async () => {
    const following = (position) => ownerNotificationsAfter(scheduleCleanUp.mock.lastCall[0], position, 100)
    const { position } = (await following(0)).at(-1)
    world.advance(31 * 86_400)
    await world.core.admin.notifyAgent({ name: 'qa-bot', ...note })
    await world.core.admin.notifyUser({ ...note, title: 'New' })
    const onlyNew = [{ notification: { title: 'New' } }]
    expect(await following(position)).toMatchObject(onlyNew)
    await world.restart()
    await vi.waitFor(async () => expect(await following(0)).toMatchObject(onlyNew), 30_000)
  })

  test('without ntfy, the set-up says so and nothing can be paired', async () => {
    const { admin } = world.core
    expect(await admin.getNotifySetup({})).toEqual({ pushPolicy: 'otp', ntfy: null })
    await expect(admin.pairDevice({ publicUrl: 'https://ntfy.example' })).rejects.toMatchObject({
      code: 'notifications_disabled',
    })
  })
})
