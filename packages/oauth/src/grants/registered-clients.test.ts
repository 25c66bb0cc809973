import { expect, test } from 'vitest'
import { connect, consent } from '../../test/client.ts'
import { CALLBACK, grantOptions, refusal, startHost } from '../../test/host.ts'

const CURSOR = 'cursor://anysphere.cursor-mcp/oauth/callback'

test('a client with its own scheme registers and signs in, as a public client', async () => {
  const host = await startHost({ grants: grantOptions({ dynamicRegistration: true }) })
  const redirect_uris = [CURSOR, CALLBACK, 'http://localhost:8787/callback']
  const metadata = { redirect_uris, client_name: 'Cursor', token_endpoint_auth_method: 'client_secret_post' }
  const app = await connect(host, { redirectUri: CURSOR, metadata: { ...metadata, client_secret: 'mine' } })
  expect(app.client.token_endpoint_auth_method).toBe('none')
  expect(app.client).not.toHaveProperty('client_secret')
  expect(await host.oauth.inspect(app.query(), host.base)).toMatchObject({
    clientName: 'Cursor',
    clientHost: null,
    redirectHost: 'cursor://anysphere.cursor-mcp',
  })
  expect((await host.oauth.inspect(app.query({ redirect_uri: `${CURSOR}/x` }), host.base)).kind).toBe('error')
  const tokens = await app.exchange(await consent(host, app))
  expect((await host.mcp(tokens.access_token)).status).toBe(200)
})

test.each([
  [{ redirect_uris: [CALLBACK, 'javascript:alert(1)'] }, 'invalid_redirect_uri'],
  [{ redirect_uris: ['data:text/html,x'] }, 'invalid_redirect_uri'],
  [{ redirect_uris: ['file:///callback'] }, 'invalid_redirect_uri'],
  [{}, 'invalid_redirect_uri'],
  [{ redirect_uris: [CALLBACK], grant_types: ['implicit'] }, 'invalid_client_metadata'],
  [{ redirect_uris: [CALLBACK], client_name: 7 }, 'invalid_client_metadata'],
  [{ redirect_uris: [CALLBACK], x: JSON.parse('['.repeat(16) + ']'.repeat(16)) }, 'invalid_client_metadata'],
  [[], 'invalid_client_metadata'],
])('refuses to register %j', async (body, error) => {
  const host = await startHost({ grants: grantOptions({ dynamicRegistration: true }) })
  expect(await refusal(host.postJson('/oauth/register', body))).toEqual([400, error])
})

test('a full registry evicts the oldest idle client, never a connected one', async () => {
  const grants = grantOptions({ dynamicRegistration: true })
  const { addClient } = grants.store
  grants.store.addClient = (client) => addClient(client, 2)
  const host = await startHost({ grants })
  const connected = await connect(host)
  const tokens = await connected.exchange(await consent(host, connected))
  const idle = await connect(host)
  const newest = await connect(host)
  await expect(idle.refresh('any')).rejects.toMatchObject({ status: 401, error: 'invalid_client' })
  await consent(host, newest)
  const register = () => host.postJson('/oauth/register', { redirect_uris: [CALLBACK] })
  expect(await refusal(register())).toEqual([503, 'temporarily_unavailable'])
  host.advance(600)
  expect((await register()).status).toBe(201)
  expect((await host.mcp((await connected.refresh(tokens.refresh_token)).access_token)).status).toBe(200)
})
