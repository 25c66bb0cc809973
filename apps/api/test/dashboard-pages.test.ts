import { signInAt } from '@openagentemail/testkit/browser'
import { startDns } from '@openagentemail/testkit/peers/dns'
import { installed } from '@openagentemail/testkit/peers/installed'
import { startNtfy } from '@openagentemail/testkit/peers/ntfy'
import { startWebhookReceiver } from '@openagentemail/testkit/peers/webhook-receiver'
import { ADMIN_KEY, startServer } from '@openagentemail/testkit/server'
import { afterAll, describe, expect, test } from 'vitest'
import { useServer } from './use-server.ts'
import { button, useBrowser } from './use-web.ts'

const MARKUP = '<img src=x onerror=alert(1)>'
const soon = (look) => expect.poll(look, { timeout: 30_000 })
async function copy(page, what) {
  await button(page, `Copy ${what}`).click()
  await button(page, `Copied ${what}`).waitFor()
  return page.evaluate(() => navigator.clipboard.readText())
}

const [dns, receiver] = [await startDns(), await startWebhookReceiver()]
afterAll(async () => {
  receiver[Symbol.dispose]()
  await dns[Symbol.asyncDispose]()
})

describe.skipIf(!installed('chromium'))('the dashboard’s pages', () => {
  const server = useServer({
    env: {
      DNS_SERVERS: dns.address,
      WEBHOOK_ALLOW_PRIVATE_TARGETS: true,
      WEBHOOK_ALLOWED_PORTS: receiver.port,
    },
  })
  const openPage = useBrowser()

  async function open(path, secret = ADMIN_KEY, { url } = server) {
    const page = await openPage()
    await signInAt(page, `${url}/ui${path}`, secret)
    return page
  }
  async function confirm(page, name) {
    for (const scope of [page, page.getByRole('dialog')]) await button(scope, name).click()
  }
  const askApproval = (boss, ops, args) =>
    boss.client.createTask({
      to: ops.address,
      subject: `Deploy? ${MARKUP}`,
      kind: 'approval',
      approval: {
        action: { type: 'tool', name: 'deploy', arguments: args },
        expiresAt: new Date(Date.now() + 3_600_000).toISOString(),
      },
    })

  test('doctor names a remedy, and passes once the copied records are published', async () => {
    const page = await open('/domain')
    await button(page, 'Run doctor').click()
    await page.getByRole('listitem').filter({ hasText: 'MX of agents.test' }).getByText('To mend:').waitFor()
    dns.zone['mail.agents.test'] = { A: ['192.0.2.1'] }
    for (const purpose of ['MX', 'SPF', 'DKIM', 'DMARC']) {
      const [name, value] = [await copy(page, `${purpose} name`), await copy(page, `${purpose} value`)]
      dns.zone[name] = {
        ...dns.zone[name],
        ...(purpose === 'MX' ? { MX: [`10 ${value}`] } : { TXT: [value] }),
      }
    }
    await button(page, 'Run doctor').click()
    await page.getByText('No check failed.').waitFor()
  })

  test('a task moves across the board by itself, also from a later page, and has a timeline', async () => {
    const [boss, ops] = [await server.identity(), await server.identity()]
    const page = await open('/tasks')
    await page.getByText('No tasks yet').waitFor()
    const cards = (name) => page.getByRole('region', { name }).getByRole('link')
    const { id } = await boss.client.createTask({ to: ops.address, subject: 'Restart', body: MARKUP })
    for (let n = 0; n < 21; n++) await boss.client.createTask({ to: ops.address, subject: `Job ${n}` })
    await cards('Submitted').getByText('Job 20').waitFor()
    await button(page, 'Show more').click()
    await soon(() => cards('Submitted').count()).toBe(22)
    await ops.client.updateTask({ id, state: 'working' })
    await soon(() => cards('Submitted').count()).toBe(21)
    await cards('Working').click()
    await page.getByText(MARKUP).waitFor()
    await ops.client.updateTask({ id, state: 'completed', result: { restarted: true } })
    await page.getByText('"restarted": true').waitFor()
    expect(await page.locator('ol .badge').allTextContents()).toEqual(['Submitted', 'Working', 'Completed'])
  })

  test('the owner sees the exact action and decides it, which its requester cannot', async () => {
    const [boss, ops] = [await server.identity(), await server.identity()]
    const args = { target: 'staging\u202e\u200b\u{e0041} é' }
    const { id, approval } = await askApproval(boss, ops, args)
    const requester = await open(`/tasks?id=${id}`, boss.token)
    await requester.getByText(approval.digest).waitFor()
    expect(await button(requester, 'Approve').count()).toBe(0)

    for (let n = 0; n < 20; n++) {
      const question = await boss.client.createTask({ to: ops.address, subject: 'Which region?' })
      await ops.client.updateTask({ id: question.id, state: 'input-required' })
    }
    const page = await open('/tasks')
    await button(page, 'Look for older ones').click()
    await page.getByRole('link', { name: 'Review' }).click()
    await page.getByRole('heading', { name: MARKUP }).waitFor()
    const shown = await page.getByRole('region', { name: 'Approval' }).locator('pre').textContent()
    expect(shown).toContain('staging\\u202e\\u200b\\udb40\\udc41 é')
    expect(JSON.parse(shown)).toEqual(approval.action)
    await confirm(page, 'Approve')
    await requester.getByText('Approved', { exact: true }).waitFor()
    expect((await boss.client.getTask({ id })).result).toMatchObject({
      decision: 'approved',
      digest: approval.digest,
    })

    const reviewer = await open(`/tasks?id=${(await askApproval(boss, ops, {})).id}`, ops.token)
    await confirm(reviewer, 'Reject')
    await reviewer.getByText('Rejected', { exact: true }).waitFor()
  })

  test('an alert reaches the owner on any page, also one sent while the tab was out of sight', async () => {
    const { client, address } = await server.identity({ canNotifyUser: true })
    const page = await open('')
    // Mail that appears by itself shows that the stream is open.
    await page.getByRole('heading', { name: 'Inbox' }).waitFor()
    await server.deliver(address, { subject: 'Streamed' })
    await page.getByText('Streamed').waitFor()
    await page.getByRole('link', { name: 'Audit log' }).click()
    const alerts = page.getByRole('status', { name: 'Alerts' })
    await client.notifyUser({ title: 'Stuck', message: MARKUP, level: 'urgent' })
    await alerts.getByText(MARKUP).waitFor()

    const setHidden = (value) =>
      page.evaluate((value) => {
        Object.defineProperty(document, 'hidden', { value, configurable: true })
        document.dispatchEvent(new Event('visibilitychange'))
      }, value)
    const closed = page.waitForEvent('requestfailed', (request) => request.url().includes('/v1/events'))
    await Promise.all([closed, setHidden(true)])
    await client.notifyUser({ title: 'Quiet', message: 'No alert.', level: 'low' })
    await client.notifyUser({ title: 'Meanwhile', message: 'Look.' })
    await setHidden(false)
    await alerts.getByText('See this and 1 more').click()
    await page.getByText('No alert.').waitFor()
    await client.notifyUser({ title: 'Latest', message: 'Look.', level: 'low' })
    await soon(() => page.locator('main li strong').allTextContents()).toEqual([
      'Latest',
      'Meanwhile',
      'Quiet',
      'Stuck',
    ])
    await page.getByText('Get them on your phone').click()
    await page.getByText('NTFY_TOPIC_URL').waitFor()
  })

  test.skipIf(!installed('ntfy'))('a phone is paired, reads the test, and is unpaired', async () => {
    await using ntfy = await startNtfy({ auth: true })
    await using pushing = await startServer({
      env: {
        NTFY_ENABLED: true,
        NTFY_INTERNAL_URL: ntfy.url,
        NTFY_TOKEN: ntfy.token,
        NOTIFY_PUBLIC_URL: 'https://ntfy.example',
      },
    })
    const page = await open('/notifications?view=phone', ADMIN_KEY, pushing)
    const topic = await copy(page, 'quiet topic')
    await button(page, 'Send a test').click()
    await page.getByText('ntfy took the test').waitFor()
    await button(page, 'Pair a phone').click()
    await button(page, 'Pair').click()
    const authorization = `Basic ${btoa(`${await copy(page, 'username')}:${await copy(page, 'password')}`)}`
    const read = () => fetch(`${ntfy.url}/${topic}/json?poll=1`, { headers: { authorization } })
    expect(await (await read()).json()).toMatchObject({ topic })
    await button(page, 'Done').click()
    await confirm(page, 'Unpair')
    await page.getByText('None yet.').waitFor()
    expect((await read()).status).toBe(401)
  })

  test('a webhook is created, tested, redelivered to, rotated, disabled, enabled and deleted', async () => {
    const { address } = await server.identity()
    const endpoint = receiver.endpoint()
    const page = await open('/webhooks')
    async function shownSecret() {
      const secret = await page.getByRole('dialog').locator('pre').textContent()
      await button(page, 'Done').click()
      return secret
    }
    await button(page, 'New webhook').click()
    await page.getByLabel('URL').fill(`${endpoint.url}?query`)
    await page.getByLabel('Identity').fill(address)
    await page.getByLabel('Description').fill(MARKUP)
    await button(page, 'Create').click()
    await page.getByRole('alert').waitFor()
    await page.getByLabel('URL').fill(endpoint.url)
    await button(page, 'Create').click()
    const first = await shownSecret()
    await page.getByText(MARKUP).waitFor()
    await button(page, 'Send a test').click()
    await page.getByText('Test: Delivered HTTP 200').waitFor()
    expect(endpoint.received.at(-1).signedWith(first)).toBe(true)
    await button(page, 'Show secret').click()
    expect(await shownSecret()).toBe(first)
    await confirm(page, 'Rotate secret')
    const second = await shownSecret()
    expect(second).not.toBe(first)

    await server.deliver(address)
    await button(page, 'Redeliver').click()
    const mails = () => endpoint.received.filter(({ event }) => event.type === 'mail.received')
    await soon(() => mails().map((mail) => mail.signedWith(second))).toEqual([true, true])
    await confirm(page, 'Disable')
    await button(page, 'Enable').click()
    await page.getByText('Enabled', { exact: true }).waitFor()
    await confirm(page, 'Delete')
    await page.getByText('No webhooks yet').waitFor()
  })

  test('the owner sets an identity’s alerts, and delegates its mail', async () => {
    const [{ address, client }, reader] = [await server.identity(), await server.identity()]
    const page = await open('/identities')
    const openSettings = () => button(page.getByRole('row', { name: address }), 'Settings').click()
    await openSettings()
    await page.getByLabel('May send me alerts').check()
    await page.getByLabel('What an alert').selectOption('3')
    await soon(
      async () => (await server.admin.listInboxes({ search: address })).inboxes[0].canNotifyUser,
    ).toBe(true)
    expect((await client.getPushTier({ address })).pushContentTier).toBe(1)
    await button(page, 'I accept').click()
    await page.getByText('Not saved yet').waitFor({ state: 'detached' })
    await button(page, 'Done').click()
    await openSettings()
    expect(await page.getByLabel('May send me alerts').isChecked()).toBe(true)
    expect(await page.getByLabel('What an alert').inputValue()).toBe('3')

    await page.getByLabel('Identity to delegate to').fill(reader.address)
    await page.keyboard.press('Enter')
    await button(page, 'Revoke').waitFor()
    expect((await reader.client.listMessages({ address })).messages).toEqual([])
    await button(page, 'Revoke').click()
    await page.getByText('delegated to nobody').waitFor()
    await expect(reader.client.listMessages({ address })).rejects.toMatchObject({ status: 403 })
  })

  test('an identity is offered only what it may use, in a phone’s menu too', async () => {
    const { token, address } = await server.identity({ scopes: ['webhooks', 'notifications'] })
    const hook = { url: receiver.endpoint().url, address, events: ['mail.received'], contentScope: 'preview' }
    const { id } = await server.admin.createWebhook(hook)
    const page = await open(`/webhooks?id=${id}`, token)
    await button(page, 'Disable').waitFor()
    expect(await page.locator('main button').allTextContents()).toEqual(['Send a test', 'Disable'])
    await page.setViewportSize({ width: 390, height: 800 })
    await button(page, 'Menu').click()
    expect(await page.getByRole('navigation').getByRole('link').allTextContents()).toEqual([
      'Notifications',
      'Webhooks',
    ])
    await page.getByRole('link', { name: 'Notifications' }).click()
    await page.getByText('No notifications yet').waitFor()
    await server.admin.notifyAgent({ name: address, title: 'Wake up', message: 'Now.' })
    await page.getByText('Wake up').waitFor()
    expect(await page.getByText('on your phone').count()).toBe(0)
  })
})
