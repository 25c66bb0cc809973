import { installed, programPath } from '@openagentemail/testkit/peers/installed'
import { Hono } from 'hono'
import { chromium } from 'playwright-core'
import { expect, onTestFinished, test } from 'vitest'
import { connect } from '../../test/client.ts'
import { fixture, listen, loginOptions, startHost } from '../../test/host.ts'

test.skipIf(!installed('chromium'))(
  'in Chromium, the page shows names as text, cannot be framed, and leads back to the client',
  async () => {
    const landing = await listen(new Hono().get('/', (c) => c.text('Connected')))
    const clientSite = await listen(
      new Hono()
        .get('/callback', (c) => c.redirect(`${landing}/${new URL(c.req.url).search}`))
        .get('/frame', (c) => c.html(`<iframe src="${app.authorizeUrl()}"></iframe>`)),
    )
    const redirectUri = `${clientSite}/callback`
    const host = await startHost({ passwordLogin: loginOptions({ allowedRedirectUris: [redirectUri] }) })
    const hostile = '"><img src=/leak onerror=alert(1)>'
    const app = await connect(host, { redirectUri, metadata: { client_name: hostile } })
    const browser = await chromium.launch({
      executablePath: programPath('chromium'),
      args: ['--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1'],
    })
    onTestFinished(() => browser.close())
    const page = await browser.newPage()

    await page.goto(`${clientSite}/frame`)
    expect(await page.frames()[1].locator('form').count()).toBe(0)

    await page.goto(app.authorizeUrl())
    expect(await page.locator('bdi').textContent()).toBe(hostile)
    expect(await page.locator('main').evaluate((main) => getComputedStyle(main).maxWidth)).toBe('400px')
    await page.getByLabel('User name').fill(hostile)
    await page.getByLabel('Password').fill('wrong')
    await page.getByRole('button').click()
    expect(await page.getByRole('alert').textContent()).toBe('Wrong user name or password.')
    expect(await page.getByLabel('User name').inputValue()).toBe(hostile)
    expect(await page.locator('img').count()).toBe(0)

    await page.getByLabel('User name').fill('gardener')
    await page.getByLabel('Password').fill(fixture.loginPassword)
    await page.getByRole('button').click()
    await page.getByText('Connected', { exact: true }).waitFor()
    expect((await host.mcp((await app.exchange(page.url())).access_token)).status).toBe(200)
  },
  180_000,
)
