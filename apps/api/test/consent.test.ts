import { auth, Client, StreamableHTTPClientTransport } from '@modelcontextprotocol/client'
import { signInAt } from '@openagentemail/testkit/browser'
import { installed } from '@openagentemail/testkit/peers/installed'
import { ADMIN_KEY } from '@openagentemail/testkit/server'
import * as oauth from 'oauth4webapi'
import { describe, expect, test } from 'vitest'
import { callTool, oauthClient } from './owner.ts'
import { useServer } from './use-server.ts'
import { useBrowser, useSite } from './use-web.ts'

describe.skipIf(!installed('chromium'))('consent in a browser', () => {
  const server = useServer({ env: { OAUTH_DYNAMIC_REGISTRATION: true, OAUTH_ALLOW_PRIVATE_CLIENTS: true } })
  const site = useSite()
  const openPage = useBrowser()

  async function press(page, name) {
    await page.getByRole('button', { name, exact: true }).click()
    await page.waitForURL(`${site.url}/callback?*`)
    return new URL(page.url())
  }

  test('oauth4webapi discovers, is approved, calls a tool, refreshes and revokes', async () => {
    const { address } = await server.identity()
    await server.deliver(address, { subject: 'For the client' })
    const http = { [oauth.allowInsecureRequests]: true }
    const [, metadataUrl] = /resource_metadata="(.+?)"/.exec(
      (await callTool(server)).headers.get('www-authenticate'),
    )
    const { resource, authorization_servers } = await oauth.processResourceDiscoveryResponse(
      new URL(`${server.url}/mcp`),
      await fetch(metadataUrl),
    )
    const issuer = new URL(authorization_servers[0])
    const as = await oauth.processDiscoveryResponse(
      issuer,
      await oauth.discoveryRequest(issuer, { algorithm: 'oauth2', ...http }),
    )
    const client = { client_id: site.publish() }
    const [verifier, redirect_uri, state] = [
      oauth.generateRandomCodeVerifier(),
      `${site.url}/callback`,
      'a b&é',
    ]
    const code_challenge = await oauth.calculatePKCECodeChallenge(verifier)
    const query = {
      ...client,
      response_type: 'code',
      code_challenge_method: 'S256',
      code_challenge,
      redirect_uri,
      resource,
      state,
    }

    const page = await openPage()
    await signInAt(page, `${as.authorization_endpoint}?${new URLSearchParams(query)}`, ADMIN_KEY)
    await page.getByLabel(address).check()
    expect(await page.locator('main').innerText()).toMatch(
      /Example Client[\s\S]+127\.0\.0\.1[\s\S]+any program could be listening/,
    )
    const callback = oauth.validateAuthResponse(as, client, await press(page, 'Approve'), state)
    // The browser hands our cookie to the client, whose port differs but whose host does not.
    const { cookie } = site.requests.findLast(({ url }) => url.startsWith('/callback')).headers
    expect(cookie).toContain('oae_session')
    expect((await server.request('GET', '/v1/me', { headers: { cookie } })).status).toBe(401)

    const bound = { ...http, additionalParameters: { resource } }
    const first = await oauth.processAuthorizationCodeResponse(
      as,
      client,
      await oauth.authorizationCodeGrantRequest(
        as,
        client,
        oauth.None(),
        callback,
        redirect_uri,
        verifier,
        bound,
      ),
    )
    expect(
      await (await callTool(server, first.access_token, 'mail_list_messages', { address })).text(),
    ).toContain('For the client')
    const { access_token } = await oauth.processRefreshTokenResponse(
      as,
      client,
      await oauth.refreshTokenGrantRequest(as, client, oauth.None(), first.refresh_token, bound),
    )
    expect((await callTool(server, access_token)).status).toBe(200)
    await oauth.processRevocationResponse(
      await oauth.revocationRequest(as, client, oauth.None(), access_token, http),
    )
    expect((await callTool(server, access_token)).status).toBe(401)
  })

  test('the MCP client is approved as a new identity, refreshes, and is revoked in the dashboard', async () => {
    const kept = {}
    const keep = (name) => (value) => void Object.assign(kept, { [name]: value })
    const authProvider = {
      redirectUrl: `${site.url}/callback`,
      clientMetadata: {
        client_name: 'MCP Client',
        redirect_uris: [`${site.url}/callback`],
        token_endpoint_auth_method: 'none',
      },
      clientInformation: () => kept.client,
      saveClientInformation: keep('client'),
      tokens: () => kept.tokens,
      saveTokens: keep('tokens'),
      codeVerifier: () => kept.verifier,
      saveCodeVerifier: keep('verifier'),
      discoveryState: () => kept.discovery,
      saveDiscoveryState: keep('discovery'),
      redirectToAuthorization: keep('url'),
    }
    const serverUrl = new URL(`${server.url}/mcp`)
    const transport = () => new StreamableHTTPClientTransport(serverUrl, { authProvider })
    const client = new Client({ name: 'test', version: '1' })
    await expect(new Client({ name: 'test', version: '1' }).connect(transport())).rejects.toThrow()

    const page = await openPage()
    await signInAt(page, String(kept.url), ADMIN_KEY)
    await page.getByLabel('Create a new identity').check()
    await page.locator('[name=localpart]').fill('web-agent')
    const { code, iss } = Object.fromEntries((await press(page, 'Approve')).searchParams)
    await auth(authProvider, { serverUrl, authorizationCode: code, iss })
    await client.connect(transport())
    const list = () =>
      client.callTool({ name: 'mail_list_messages', arguments: { address: 'web-agent@agents.test' } })
    expect((await list()).structuredContent).toEqual({ messages: [] })

    const before = kept.tokens
    await server.request('POST', '/oauth/revoke', {
      body: { token: before.access_token, client_id: kept.client.client_id },
    })
    expect((await list()).structuredContent).toEqual({ messages: [] })
    expect(kept.tokens.refresh_token).not.toBe(before.refresh_token)

    await page.goto(`${server.url}/ui/oauth/grants`)
    const row = page.getByRole('row', { name: 'MCP Client' })
    await row.getByRole('button').click()
    await page.getByRole('dialog').getByRole('button', { name: 'Revoke' }).click()
    await row.waitFor({ state: 'detached' })
    await expect(list()).rejects.toThrow()
    await client.close()
  })

  test('a hostile client name stays text, and Deny tells the client', async () => {
    const name = '<img src=x onerror=alert(1)><script>alert(2)</script>'
    const app = await oauthClient(server, {
      id: site.publish({ client_name: name }),
      redirectUri: `${site.url}/callback`,
    })
    const page = await openPage()
    await signInAt(page, `${server.url}/authorize?${app.query()}`, ADMIN_KEY)
    expect(await page.locator('bdi').textContent()).toBe(name)
    expect(await page.locator('h1 img, h1 script').count()).toBe(0)
    expect((await press(page, 'Deny')).searchParams.get('error')).toBe('access_denied')
  })

  test('an identity is not asked, and the page cannot be framed', async () => {
    const url = `${server.url}/ui/oauth/authorize?${(await oauthClient(server)).query()}`
    const page = await openPage()
    await signInAt(page, url, (await server.identity()).token)
    await page.getByText('Only the owner can do this').waitFor()
    site.pages['/frame'] = `<iframe src="${url}"></iframe>`
    await page.goto(`${site.url}/frame`)
    expect(page.frames()[1].url()).toMatch(/^chrome-error:/)
  })
})
