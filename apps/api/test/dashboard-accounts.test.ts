import { signInAt } from '@openagentemail/testkit/browser'
import { startDovecot } from '@openagentemail/testkit/peers/dovecot'
import { installed } from '@openagentemail/testkit/peers/installed'
import { startSmtpPeer } from '@openagentemail/testkit/peers/smtp-peer'
import { ADMIN_KEY } from '@openagentemail/testkit/server'
import { describe, expect, test } from 'vitest'
import { useServer } from './use-server.ts'
import { button, useBrowser } from './use-web.ts'

describe.skipIf(!installed('chromium'))('the accounts page', () => {
  const server = useServer()
  const openPage = useBrowser()

  async function startAdding(email) {
    const page = await openPage()
    await signInAt(page, `${server.url}/ui/accounts`, ADMIN_KEY)
    await page.getByText('No account is connected').waitFor()
    await button(page, 'Add account').click()
    await page.getByLabel('Email address').fill(email)
    return page
  }

  test.skipIf(!installed('dovecot'))(
    'an account is saved only once its login works, and can be removed',
    async () => {
      const users = { 'me@example.test': 'right' }
      await using dovecot = await startDovecot({ users })
      await using relay = await startSmtpPeer({ users })
      const page = await startAdding('me@example.test')
      for (const [kind, { port }] of Object.entries({ IMAP: dovecot, SMTP: relay })) {
        await page.locator(`[name=${kind}]`).fill('127.0.0.1')
        await page.getByRole('spinbutton', { name: `${kind} port` }).fill(String(port))
      }
      await page.getByLabel('Password').fill('wrong')
      await button(page, 'Test and save').click()
      expect(await page.getByRole('alert').textContent()).toContain('did not accept the login')
      expect((await server.admin.listAccounts()).count).toBe(0)
      await page.getByLabel('Password').fill('right')
      await page.keyboard.press('Enter')
      const row = page.getByRole('row', { name: 'me@example.test' })
      await row.waitFor()
      expect((await server.admin.listAccountMessages({ mailbox: 'INBOX' })).count).toBe(0)
      for (const scope of [row, page.getByRole('dialog')]) await button(scope, 'Remove').click()
      await page.getByText('No account is connected').waitFor()
    },
  )

  test('the address picks its provider, whose answer to OAuth comes back to the page', async () => {
    const page = await startAdding('Me@Fastmail.com')
    await page.getByText('imap.fastmail.com').waitFor()
    await page.getByLabel('Email address').fill('me@outlook.com')
    await page.getByLabel('Client ID').fill('the-client')
    // The provider's page is played here, and refuses, so that the server has no token to fetch.
    await page.route('https://login.microsoftonline.com/**', (route) => {
      const { redirect_uri, state, client_id } = Object.fromEntries(
        new URL(route.request().url()).searchParams,
      )
      const answer = new URLSearchParams({
        state,
        error: 'access_denied',
        error_description: `No to ${client_id}`,
      })
      return route.fulfill({
        contentType: 'text/html',
        body: `<a href="${redirect_uri}?${answer}">Refuse</a>`,
      })
    })
    await button(page, 'Go on to sign in').click()
    await page.getByText('Refuse').click()
    await page.getByText('The provider refused: No to the-client').waitFor()
    expect(page.url()).toBe(`${server.url}/ui/accounts`)
  })
})
