import { createClient } from '@openagentemail/client'
import { mcpHttp } from '@openagentemail/testkit/interfaces'
import { startWebhookReceiver } from '@openagentemail/testkit/peers/webhook-receiver'
import { engines } from '@openagentemail/testkit/storage'
import { allScopes } from '@openagentemail/tool-schema'
import { afterAll, describe, expect, test } from 'vitest'
import { callTool, oauthClient } from './owner.ts'
import { useServer } from './use-server.ts'

const receiver = await startWebhookReceiver()
afterAll(() => receiver[Symbol.dispose]())

const env = {
  OAUTH_DYNAMIC_REGISTRATION: true,
  WEBHOOK_ALLOW_PRIVATE_TARGETS: true,
  WEBHOOK_ALLOWED_PORTS: receiver.port,
}
const patiently = { timeout: 30_000 }
const events = ['mail.received']
const refusal = (call) =>
  call.then(
    () => 'allowed',
    ({ status, code }) => `${status} ${code}`,
  )

describe.each(engines())('$name', (engine) => {
  const server = useServer({ engine, env })
  const pair = () => Promise.all([server.identity(), server.identity()])

  async function subscribe(address, input) {
    const { url, received } = receiver.endpoint()
    const webhook = await server.admin.createWebhook({ url, address, events, ...input })
    return { ...webhook, sent: () => received.filter(({ event }) => event.type !== 'webhook.ping') }
  }

  test('an approval task reaches its reviewer’s webhooks, each as far as its scope allows', async () => {
    const [boss, reviewer] = await pair()
    const approvals = { events: ['approval.requested'] }
    const metadata = await subscribe(reviewer.address, approvals)
    const preview = await subscribe(reviewer.address, { ...approvals, contentScope: 'preview' })
    const own = await subscribe(boss.address, { events: ['approval.requested', 'mail.received'] })
    const action = { type: 'tool', name: 'deploy', arguments: { note: 'a\0b' } }
    const approval = { action, expiresAt: new Date(Date.now() + 3_600_000).toISOString() }
    const to = reviewer.address
    await boss.client.createTask({ to, subject: 'No approval' })
    const task = await boss.client.createTask({ to, subject: 'Deploy?', kind: 'approval', approval })
    await reviewer.client.decideTask({ id: task.id, decision: 'approved' })

    const counts = () => [metadata, preview, own].map(({ sent }) => sent().length)
    await expect.poll(counts, patiently).toEqual([1, 1, 1])
    const data = {
      object: 'approval',
      taskId: task.id,
      taskState: 'input-required',
      from: boss.address,
      to,
      reviewer: to,
      subject: 'Deploy?',
      createdAt: task.createdAt,
      expiresAt: approval.expiresAt,
      expiresInSec: expect.closeTo(3600, -3),
      digest: task.approval.digest,
      actionType: 'tool',
      actionName: 'deploy',
    }
    const [{ event, signedWith }] = metadata.sent()
    expect([event.type, event.data, signedWith(metadata.secret)]).toEqual(['approval.requested', data, true])
    expect(preview.sent()[0].event.data).toEqual({ ...data, actionArguments: action.arguments })
    expect(own.sent()[0].event).toMatchObject({ type: 'mail.received', data: { from: { address: to } } })
  })

  test('each task event wakes the other party, and not the one who acted', async () => {
    const [first, second] = await pair()
    await using boss = await mcpHttp.connect(server.url, first.token)
    await using worker = await mcpHttp.connect(server.url, second.token)
    const check = async (agent, since) => (await agent.call('notify_check', { since })).messages
    const wakeUp = ({ address }) => ({
      title: 'openagent.email new mail',
      message: `${address} received new email`,
      tags: ['email'],
    })

    const { id } = await boss.call('task_create', { to: second.address, subject: 'Restart staging' })
    const woken = await check(worker)
    expect([woken, await check(boss)]).toMatchObject([[wakeUp(second)], []])
    const { leaseToken } = await worker.call('task_claim', { id })
    await worker.call('task_update', { id, leaseToken, state: 'completed' })
    expect(await check(boss)).toMatchObject([wakeUp(first), wakeUp(first)])
    expect(await check(worker, woken[0].id)).toEqual([])
  })

  test('an OAuth client works on tasks and reads, but changes no webhook or delegation', async () => {
    const [agent, other] = await pair()
    const { address } = agent
    const { client, token } = await (await oauthClient(server)).connect(address)
    const { id, url } = await subscribe(address)
    const given = await agent.client.createDelegation({ mailbox: address, grantee: other.address })

    const task = await client.createTask({ to: other.address, subject: 'From the web' })
    expect(await client.updateTask({ id: task.id, state: 'failed' })).toMatchObject({ from: address })
    expect(await refusal(client.createTask({ from: other.address, to: address, subject: 'x' }))).toBe(
      '403 forbidden: token is scoped to another address',
    )
    expect((await client.listWebhooks({})).webhooks).toMatchObject([{ id }])
    expect(await client.testWebhook({ id })).toMatchObject({ outcome: 'success' })
    expect((await client.listDelegations({})).delegations).toEqual([given])

    for (const change of [
      () => client.createWebhook({ url, address, events }),
      () => client.updateWebhook({ id, description: 'x' }),
      () => client.rotateWebhookSecret({ id }),
      () => client.disableWebhook({ id }),
      () => client.deleteWebhook({ id }),
    ])
      expect(await refusal(change())).toBe('403 forbidden: oauth tokens may not mutate webhook subscriptions')
    expect(await refusal(client.getWebhookSecret({ id }))).toBe(
      '403 forbidden: oauth tokens may not reveal webhook secrets',
    )
    for (const change of [
      () => client.createDelegation({ mailbox: address, grantee: other.address }),
      () => client.revokeDelegation({ id: given.id }),
    ])
      expect(await refusal(change())).toBe(
        '403 forbidden: delegation management requires direct identity credentials',
      )
    for (const [tool, args] of [['mail_webhook_create', { url, address, events }], ['notify_verify']]) {
      const answer = await callTool(server, token, tool, args)
      expect([answer.status, await answer.json()]).toMatchObject([403, { error: 'forbidden_tier', tool }])
    }
  })

  test('reading a mailbox, as its parent or by delegation, opens nothing else of it', async () => {
    const parent = await server.identity({ scopes: allScopes })
    const child = await parent.client.createIdentity({})
    const { address } = child
    const [grantee, boss] = await pair()
    await server.admin.createDelegation({ mailbox: address, grantee: grantee.address })
    const task = await boss.client.createTask({ to: address, subject: 'For the child' })
    const { id, url } = await subscribe(address)

    for (const { client } of [parent, grantee]) {
      expect((await client.listMessages({ address })).messages).toHaveLength(1)
      const refusals = [
        client.getTask({ id: task.id }),
        client.listTasks({ address }),
        client.claimTask({ id: task.id, from: address }),
        client.getWebhook({ id }),
        client.createWebhook({ url, address, events }),
        client.listNotifications({ topic: `agent:${address}` }),
        client.createDelegation({ mailbox: address, grantee: boss.address }),
      ].map(refusal)
      expect(await Promise.all(refusals)).toEqual(Array(7).fill(expect.stringMatching(/^403 /)))
    }

    const reader = createClient({ url: server.url, token: child.token })
    const refusals = [
      reader.getTask({ id: task.id }),
      reader.getWebhook({ id }),
      reader.listNotifications({}),
      reader.createDelegation({ mailbox: address, grantee: boss.address }),
    ].map(refusal)
    expect(await Promise.all(refusals)).toEqual(Array(4).fill('403 forbidden: insufficient_scope'))
  })
})
