import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { connect, consent, signIn } from '../test/client.ts'
import {
  CALLBACK,
  fixture,
  grantOptions,
  loginOptions,
  refusal,
  startClientSite,
  startHost,
} from '../test/host.ts'
import { createAuthorizationServer } from './index.ts'

const BASE = 'https://post.example.test'
const startBoth = (dynamicRegistration = true) =>
  startHost({ grants: grantOptions({ dynamicRegistration }), passwordLogin: loginOptions(), publicUrl: BASE })

async function document(host, name) {
  const root = await (await host.fetch(`/.well-known/${name}`)).json()
  expect(await (await host.fetch(`/.well-known/${name}/mcp`)).json()).toEqual(root)
  return root
}

test('grants alone: discovery, challenge and paths', async () => {
  const host = await startHost({ grants: grantOptions(), publicUrl: BASE })
  expect(await document(host, 'oauth-protected-resource')).toEqual({
    resource: `${BASE}/mcp`,
    authorization_servers: [BASE],
    bearer_methods_supported: ['header'],
    scopes_supported: ['mcp'],
    resource_name: 'openagentemail',
  })
  const server = await document(host, 'oauth-authorization-server')
  expect(server).toMatchObject({
    issuer: BASE,
    token_endpoint: `${BASE}/oauth/token`,
    revocation_endpoint: `${BASE}/oauth/revoke`,
    code_challenge_methods_supported: ['S256'],
    token_endpoint_auth_methods_supported: ['none'],
    authorization_response_iss_parameter_supported: true,
    client_id_metadata_document_supported: true,
  })
  expect(server).not.toHaveProperty('registration_endpoint')
  expect(host.oauth.challenge(`${BASE}/`)).toBe(
    `Bearer resource_metadata="${BASE}/.well-known/oauth-protected-resource"`,
  )
  expect(host.oauth.paths.slice(4)).toEqual(['/authorize', '/oauth/token', '/oauth/revoke'])
  expect((await host.postJson('/oauth/register', { redirect_uris: [CALLBACK] })).status).toBe(404)
})

test("password login alone: the shim's discovery, challenge and paths", async () => {
  const host = await startHost({ passwordLogin: loginOptions(), publicUrl: BASE })
  expect(await document(host, 'oauth-protected-resource')).toEqual({
    resource: `${BASE}/mcp`,
    authorization_servers: [`${BASE}/`],
    bearer_methods_supported: ['header'],
  })
  const server = await document(host, 'oauth-authorization-server')
  expect(server).toMatchObject({
    issuer: `${BASE}/`,
    authorization_endpoint: `${BASE}/authorize`,
    token_endpoint: `${BASE}/token`,
    revocation_endpoint: `${BASE}/revoke`,
    registration_endpoint: `${BASE}/register`,
  })
  expect(server).not.toHaveProperty('client_id_metadata_document_supported')
  expect(host.oauth.challenge(BASE)).toBe(
    `Bearer resource_metadata="${BASE}/.well-known/oauth-protected-resource/mcp"`,
  )
  expect(host.oauth.paths.slice(4)).toEqual(['/authorize', '/token', '/revoke', '/register', '/login'])
})

test('with both on, the client decides the realm, on either set of paths', async () => {
  const host = await startBoth()
  const clients = [
    ['login', signIn, await connect(host, { redirectUri: fixture.redirectUri })],
    ['grant', consent, await connect(host)],
    ['grant', consent, await connect(host, await startClientSite())],
  ]
  for (const [kind, authorize, app] of clients) {
    expect(app.server.issuer).toBe(`${BASE}/`)
    const first = await (
      await host.post('/oauth/token', app.exchangeFields(await authorize(host, app)))
    ).json()
    const second = await app.refresh(first.refresh_token)
    expect((await host.oauth.verify(second.access_token, BASE)).kind).toBe(kind)
    await host.post('/oauth/revoke', { client_id: app.client.client_id, token: second.refresh_token })
    await expect(app.refresh(second.refresh_token)).rejects.toMatchObject({ error: 'invalid_grant' })
  }
})

test("the password login's registration opens no way to a grant", async () => {
  const host = await startBoth(false)
  const reply = host.postJson('/register', { redirect_uris: [fixture.redirectUri, CALLBACK] })
  expect(await refusal(reply)).toEqual([400, 'invalid_redirect_uri'])
  const app = await connect(host, { redirectUri: fixture.redirectUri })
  expect((await host.oauth.approve(app.query(), BASE, 'scout')).kind).toBe('error')
})

test("browser clients get CORS on what programs call, and not on pages or the host's routes", async () => {
  const host = await startBoth()
  const headers = {
    origin: 'https://app.example.test',
    'access-control-request-method': 'POST',
    'access-control-request-headers': 'mcp-protocol-version',
  }
  for (const path of [...host.oauth.paths, '/mcp']) {
    const open = !['/authorize', '/login', '/mcp'].includes(path)
    const preflight = await host.fetch(path, { method: 'OPTIONS', headers })
    expect(preflight.headers.get('access-control-allow-headers'), path).toBe(
      open ? 'mcp-protocol-version' : null,
    )
    const reply = await host.fetch(path, { method: path.includes('well-known') ? 'GET' : 'POST', headers })
    expect(reply.headers.get('access-control-allow-origin'), path).toBe(open ? '*' : null)
  }
})

test.each(['/oauth/token', '/token', '/register', '/revoke'])(
  '%s refuses a body over 8 KiB',
  async (path) => {
    const host = await startBoth()
    expect(await refusal(host.post(path, { padding: 'x'.repeat(8192) }))).toEqual([413, 'invalid_request'])
  },
)

test('no junk is taken for a fault of the server', async () => {
  const host = await startBoth()
  const value = fc.oneof(
    fc.jsonValue({ maxDepth: 1 }),
    fc.constantFrom(
      'refresh_token',
      'authorization_code',
      fixture.publicClientId,
      host.resource,
      'a.b',
      '\0',
    ),
  )
  const names = [
    'grant_type',
    'client_id',
    'code',
    'refresh_token',
    'resource',
    'token',
    'redirect_uris',
    'txn',
  ]
  const body = fc.oneof(value, fc.record(Object.fromEntries(names.map((name) => [name, value]))))
  await fc.assert(
    fc.property(fc.constantFrom(...host.oauth.paths.slice(4)), body, async (path, junk) => {
      expect((await host.postJson(path, junk)).status).toBeLessThan(500)
    }),
    { seed: 1, numRuns: 300 },
  )
})

test.each([
  [{ tokenSecret: 'abcdef' }, '32 or more hex digits'],
  [{ tokenSecret: 'z'.repeat(64) }, '32 or more hex digits'],
  [{ user: { name: 'gardener', passwordHash: 'plain' } }, 'hash of gardener'],
  [{ allowedRedirectUris: ['claude.ai/callback'] }, 'claude.ai/callback'],
])('refuses to start with %j', (change, cause) => {
  expect(() =>
    createAuthorizationServer({ baseUrl: () => BASE, passwordLogin: loginOptions(change) }),
  ).toThrow(cause)
})
