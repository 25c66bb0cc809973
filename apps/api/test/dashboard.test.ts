import { readFile } from 'node:fs/promises'
import { signInAt } from '@openagentemail/testkit/browser'
import { codeMail } from '@openagentemail/testkit/mail'
import { installed } from '@openagentemail/testkit/peers/installed'
import { createSignInLink } from '@openagentemail/tool-schema'
import { describe, expect, test } from 'vitest'
import { useServer } from './use-server.ts'
import { useBrowser, useSite } from './use-web.ts'

const PIXEL =
  'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg=='

describe.skipIf(!installed('chromium'))('the dashboard', () => {
  const server = useServer()
  const site = useSite()
  const openPage = useBrowser()
  const button = (scope, name) => scope.getByRole('button', { name, exact: true })

  async function inboxOf({ token }) {
    const page = await openPage()
    await signInAt(page, `${server.url}/ui`, token)
    return page
  }

  test('new mail appears by itself, its code can be copied, and it is left for the agent', async () => {
    const agent = await server.identity()
    const page = await inboxOf(agent)
    await page.getByText('No mail yet').waitFor()
    await server.deliver(agent.address, codeMail('305118'))
    await page.getByText('Verify your email').click()
    await button(page, 'Copy code').click()
    expect(await page.evaluate(() => navigator.clipboard.readText())).toBe('305118')
    await button(page, 'Source').click()
    await page.getByText('MIME-Version: 1.0').waitFor()
    expect((await agent.client.waitForMessage({ address: agent.address, timeoutSec: 1 })).otp.codes).toEqual([
      '305118',
    ])
    await page.keyboard.press('u')
    await button(page, 'Mark unread').waitFor()
  })

  test('a reply by keyboard goes to the real address, stays in its thread, and shows its fate', async () => {
    const [agent, peer] = [await server.identity(), await server.identity()]
    const headers = { 'Message-ID': '<b@x.example>', References: '<a@x.example>' }
    await server.deliver(agent.address, {
      from: `"Desk, <fake@x.example>" <${peer.address}>`,
      subject: 'Quote',
      headers,
    })
    const page = await inboxOf(agent)
    await page.getByText('Quote').waitFor()
    await page.keyboard.press('j')
    await button(page, 'Reply').waitFor()
    await page.keyboard.press('r')
    await page.getByLabel('Message', { exact: true }).fill('Agreed.')
    // Escape asks before it drops a draft, and the browser is told no.
    await page.keyboard.press('Escape')
    await page
      .getByLabel('Attachments')
      .setInputFiles({ name: 'a.csv', mimeType: 'text/csv', buffer: Buffer.from('1,2') })
    await button(page, 'Send').click()
    await page.locator('article').getByText('Agreed.').waitFor()
    expect(await page.locator('article .badge').textContent()).toBe('Sent')
    expect(await peer.client.waitForMessage({ address: peer.address })).toMatchObject({
      subject: 'Re: Quote',
      references: ['<a@x.example>', '<b@x.example>'],
      attachments: [{ filename: 'a.csv', size: 3 }],
    })
  })

  test('hostile mail and its attachment run no script and make no request', async () => {
    const agent = await server.identity()
    const [to, run] = [`${site.url}/leak`, 'console.log(`ran`)']
    const html = `<head><base href="${to}"><meta http-equiv="refresh" content="0;url=${to}">
      <link rel="preconnect" href="${to}"><link rel="stylesheet" href="${to}">
      <style>@import "${to}"; @font-face { font-family: x; src: url(${to}) } p { font-family: x; background: url(${to}) }</style></head>
      <body onload="${run}" background="${to}"><script>${run}</script><p style="color: rgb(1, 2, 3)">Visible</p>
      <img src="${to}" srcset="${to} 2x" onerror="${run}"><svg onload="${run}"><image href="${to}"/></svg>
      <iframe src="${to}"></iframe><object data="${to}"></object><video src="${to}" poster="${to}"></video>
      <form action="${to}"><button>Submit</button></form><a href="javascript:${run}">Click</a></body>`
    const attachment = { filename: 'x.html', contentType: 'text/html', content: Buffer.from(html) }
    await server.deliver(agent.address, { subject: `Hostile <img src=x onerror=${run}>`, html, attachment })
    const page = await inboxOf(agent)
    const logged = []
    page.context().on('console', (message) => logged.push(message.text()))
    await page.getByText('Hostile <img').click()
    const frame = page.frameLocator('iframe')
    await frame.getByText('Click').click()
    await frame.getByText('Submit').click()
    const colour = await page
      .locator('iframe')
      .evaluate(({ contentDocument }) => getComputedStyle(contentDocument.querySelector('p')).color)
    expect(colour).toBe('rgb(1, 2, 3)')
    const [download] = await Promise.all([page.waitForEvent('download'), page.getByText('x.html').click()])
    expect(await readFile(await download.path(), 'utf8')).toBe(html)
    expect(logged).not.toContain('ran')
    expect(site.connections).toBe(0)
    expect(page.context().pages()).toHaveLength(1)
    expect((await server.request('GET', '/ui')).headers.get('content-security-policy')).toMatch(
      /^default-src 'none'(?!.*unsafe)/,
    )
  })

  test('an image that came with the mail is shown', async () => {
    const agent = await server.identity()
    const lines = [
      'Subject: Logo',
      'Content-Type: multipart/related; boundary=b',
      '',
      '--b',
      'Content-Type: text/html',
      '',
      '<img src="cid:logo@x">',
      '--b',
      'Content-Type: image/png',
      'Content-ID: <logo@x>',
      'Content-Transfer-Encoding: base64',
      '',
      PIXEL,
      '--b--',
      '',
    ]
    await server.deliver(agent.address, Buffer.from(lines.join('\r\n')))
    const page = await inboxOf(agent)
    await page.getByText('Logo').click()
    const width = () =>
      page.locator('iframe').evaluate(({ contentDocument }) => contentDocument.images[0]?.naturalWidth)
    await expect.poll(width, { timeout: 20_000 }).toBe(1)
  })

  test('a long list pages, and keeps its pages when mail arrives', async () => {
    const agent = await server.identity()
    await Promise.all(
      Array.from({ length: 6 }, async () => {
        for (let n = 0; n < 10; n++) await server.deliver(agent.address)
      }),
    )
    const page = await inboxOf(agent)
    await button(page, 'Show more').click()
    await page.locator('.rows li').nth(59).waitFor()
    await server.deliver(agent.address, { subject: 'Newest' })
    await page.getByText('Newest').waitFor()
    expect(await page.locator('.rows li').count()).toBe(61)
  })

  test('the owner follows a link, then creates, rotates and deletes an identity', async () => {
    const page = await openPage()
    await page.goto((await server.admin.call(createSignInLink)).url)
    await page.getByRole('link', { name: 'Identities' }).click()
    const dialog = page.getByRole('dialog')
    const status = async (token) => (await server.request('GET', '/v1/me', { token })).status
    async function shownToken() {
      await button(dialog, 'Cursor').click()
      const { headers } = JSON.parse(await dialog.locator('pre').last().textContent()).mcpServers
        .openagentemail
      await button(dialog, 'Done').click()
      return headers.Authorization.replace('Bearer ', '')
    }
    await button(page, 'New identity').click()
    await page.locator('[name=localpart]').fill('Made-Here')
    await button(dialog, 'Create').click()
    const first = await shownToken()
    expect(await status(first)).toBe(200)

    const row = page.getByRole('row', { name: 'made-here@' })
    for (const scope of [row, dialog]) await button(scope, 'Rotate token').click()
    const second = await shownToken()
    expect([await status(first), await status(second)]).toEqual([401, 200])
    for (const scope of [row, dialog]) await button(scope, 'Delete').click()
    await row.waitFor({ state: 'detached' })
    expect(await status(second)).toBe(401)
    await button(page, 'Sign out').click()
    await button(page, 'Sign in').waitFor()
  })
})
