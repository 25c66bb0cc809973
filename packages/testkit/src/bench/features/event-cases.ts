// Notifications and webhooks.
import assert from 'node:assert/strict'
import type { Received } from '../../peers/webhook-receiver.ts'
import { until } from '../black-box.mjs'
import { type Case, calling, isFull } from './case.ts'
import { type Fixture, OPENING } from './fixture.ts'

function alert({ text }: Fixture): Record<'title' | 'message', string> {
  return { title: 'Stock', message: text.slice(0, 2000) }
}

async function arrivalToReceipt({ hook, mail, deliver }: Fixture): Promise<number> {
  const sent = mail(hook.address)
  let receipt: { request: Received; at: number } | undefined
  hook.answer = (response, request) => {
    if (request.body.includes(sent.subject)) receipt = { request, at: performance.now() }
    response.end()
  }
  const started = performance.now()
  await deliver(sent)
  const { request, at } = await until('the webhook', async () => receipt)
  assert.ok(request.signedWith(hook.secret), 'the signature is wrong')
  return at - started
}

export const EVENT_CASES: Case[] = [
  calling(
    'notification, list',
    'peer',
    'listNotifications',
    async (f) => {
      // Notices of new mail have pushed the stocked ones off the page.
      await f.boss.client.notifyAgent({ ...alert(f), name: 'peer' })
      return { limit: f.size.page }
    },
    (out, f) =>
      isFull(out, out.messages, f.size.records, f) &&
      ('truncated' in out || out.messages.at(-1)?.message.includes(OPENING)),
  ),
  calling(
    'notification, to an agent',
    'boss',
    'notifyAgent',
    (f) => ({ ...alert(f), name: 'peer' }),
    ({ target }) => target.includes('peer'),
  ),
  calling('notification, to the owner', 'boss', 'notifyUser', alert, ({ target }) => target === 'user'),
  { name: 'webhook, from SMTP to the receiver', caller: 'admin', sample: arrivalToReceipt },
  calling(
    'webhook, list',
    'admin',
    'listWebhooks',
    () => ({}),
    ({ webhooks }, f) => webhooks.some(({ id }) => id === f.hook.id),
  ),
  calling(
    'webhook, test',
    'admin',
    'testWebhook',
    ({ hook }) => ({ id: hook.id }),
    ({ outcome }) => outcome === 'success',
  ),
  calling(
    'webhook, deliveries',
    'admin',
    'listWebhookDeliveries',
    async ({ admin, hook, size }) => {
      await admin.testWebhook({ id: hook.id })
      return { id: hook.id, limit: size.page }
    },
    ({ deliveries }) => deliveries[0]?.outcome === 'success',
  ),
  calling(
    'webhook, create',
    'admin',
    'createWebhook',
    ({ hook, boss }) => ({ url: hook.url, address: boss.address, events: ['mail.received' as const] }),
    async ({ id }, { admin }) => (await admin.deleteWebhook({ id })).ok,
  ),
]
