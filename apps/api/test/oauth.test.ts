import { runCli } from '@openagentemail/testkit/program'
import { engines } from '@openagentemail/testkit/storage'
import { agentOperations, allScopes, consent } from '@openagentemail/tool-schema'
import { beforeAll, describe, expect, test } from 'vitest'
import { CALLBACK, callTool, oauthClient, register, session } from './owner.ts'
import { useServer } from './use-server.ts'
import { useSite } from './use-web.ts'

const site = useSite()
const env = { OAUTH_DYNAMIC_REGISTRATION: true, OAUTH_ALLOW_PRIVATE_CLIENTS: true }

describe.each(engines())('OAuth on $name', (engine) => {
  const server = useServer({ engine, env })
  let app
  let address
  beforeAll(async () => {
    app = await oauthClient(server)
    address = (await server.identity({ scopes: allScopes })).address
  })

  test.each([
    ['a wrong verifier', { code_verifier: 'w'.repeat(43) }, 'invalid_grant'],
    ['a wrong resource', { resource: 'https://other.example/mcp' }, 'invalid_target'],
    ['a wrong redirect', { redirect_uri: `${CALLBACK}/other` }, 'invalid_grant'],
    ['a client id with NUL', { client_id: 'a\0' }, 'invalid_client'],
  ])('refuses an exchange with %s', async (_, changes, error) => {
    expect(await app.exchange((await app.approve(address)).code, changes)).toMatchObject({ error })
  })

  test.each([
    ['plain PKCE', { code_challenge_method: 'plain' }, 'invalid_request'],
    ['a wrong resource', { resource: 'https://other.example/mcp' }, 'invalid_target'],
  ])('sends a request with %s back with an error', async (_, changes, error) => {
    const answer = await app.approve(address, changes)
    expect(answer).toMatchObject({ error, iss: server.url })
    expect(answer.code).toBeUndefined()
  })

  test('never redirects to an unregistered URI', async () => {
    const approval = app.approve(address, { redirect_uri: 'https://other.example/' })
    await expect(approval).rejects.toMatchObject({ status: 400 })
  })

  test('a reused code revokes the grant, and each step is audited', async () => {
    const { code } = await app.approve(address)
    const { access_token } = await app.exchange(code)
    expect((await callTool(server, access_token)).status).toBe(200)
    expect(await app.exchange(code)).toMatchObject({ error: 'invalid_grant' })
    expect((await callTool(server, access_token)).status).toBe(401)
    expect((await server.admin.listAuditEvents({ limit: 3 })).events).toMatchObject([
      { event: 'revokeGrant', error: 'code_replayed', address, clientId: app.id },
      { event: 'issueOAuthToken', address },
      { event: 'approveClient', actor: 'admin', address },
    ])
  })

  test('of refreshes that race, one wins, and its token works', async () => {
    const { refresh_token } = await app.connect(address)
    const answers = await Promise.all([1, 2, 3, 4].map(() => app.refresh(refresh_token)))
    const won = answers.filter(({ access_token }) => access_token)
    expect(won).toHaveLength(1)
    expect((await callTool(server, won[0].access_token)).status).toBe(200)
  })

  test('only the owner, on the dashboard itself, can approve', async () => {
    const identity = await server.identity({ scopes: allScopes })
    const body = { query: app.query(), decision: { approveAs: identity.address } }
    const post = async (options) =>
      (await server.request('POST', consent.route.path, { body, ...options })).status
    const { headers } = await session(server)
    expect(await post({})).toBe(401)
    expect(await post({ headers: (await session(server, identity.token)).headers })).toBe(403)
    expect(await post({ headers: { ...headers, origin: 'https://other.example' } })).toBe(403)
    expect(await post({ headers: { ...headers, origin: site.url } })).toBe(403)
    expect(await post({ headers: { ...headers, 'sec-fetch-site': 'cross-site' } })).toBe(403)
    expect(JSON.stringify(await server.admin.listGrants())).not.toContain(identity.address)
    expect(await post({ headers: { ...headers, origin: server.url } })).toBe(200)
  })

  test('refuses a metadata document that holds a secret', async () => {
    const leaky = await oauthClient(server, {
      id: site.publish({ client_secret: 's', redirect_uris: [CALLBACK] }),
    })
    await expect(leaky.approve(address)).rejects.toThrow('client_secret')
  })

  test('a token gets no admin or critical operation, nothing of another inbox, and no session', async () => {
    const victim = await server.identity({ localpart: 'qa', name: 'Top-secret' })
    await server.deliver(victim.address, { subject: 'Top-secret' })
    const { client, token } = await app.connect(address)
    for (const operation of agentOperations) {
      const { access, tier, example, name } = operation
      const outcome = await client.call(operation, example).catch((error) => error)
      if (access.needs === 'admin' || tier === 'critical') expect(outcome.status, name).toBe(403)
      if (JSON.stringify(example).includes(victim.address)) expect([403, 404], name).toContain(outcome.status)
      expect(JSON.stringify(outcome), name).not.toContain('Top-secret')
    }
    expect((await client.listAllMail()).messages).toEqual([])
    expect(await (await callTool(server, token, 'mail_new_identity')).json()).toMatchObject({
      error: 'forbidden_tier',
    })
    await expect(session(server, token)).rejects.toMatchObject({ status: 401 })
    expect((await server.request('POST', '/ui/api/sign-in-links', { token })).status).toBe(401)
  })

  test('revoking a grant ends its wait and its stream', async () => {
    const { client } = await app.connect(address)
    const wait = client.waitForMessage({ address, timeoutSec: 600 }).catch((error) => error)
    const events = client.events()
    await events.next()
    await server.admin.revokeGrant({ id: (await server.admin.listGrants()).grants[0].id })
    const stillParked = new Promise((resolve) => setTimeout(resolve, 30_000, 'parked').unref())
    expect(await Promise.race([wait, stillParked])).toMatchObject({ code: 'unauthorized' })
    await expect(events.next()).rejects.toMatchObject({ code: 'unauthorized' })
  })

  test('a re-created address inherits no client', async () => {
    const first = await server.identity({ localpart: 'twice' })
    const { token, refresh_token } = await app.connect(first.address)
    await server.admin.deleteIdentity({ address: first.address })
    await server.identity({ localpart: 'twice' })
    expect((await callTool(server, token)).status).toBe(401)
    expect(await app.refresh(refresh_token)).toMatchObject({ error: 'invalid_grant' })
  })

  test('a loopback client may pick its port, and an app may use its own scheme', async () => {
    const id = site.publish({ redirect_uris: ['http://localhost/callback'] })
    const native = await oauthClient(server, { id, redirectUri: 'http://localhost:50917/callback' })
    const editor = await oauthClient(server, { redirectUri: 'cursor://editor.example/oauth/callback' })
    for (const client of [native, editor])
      expect((await callTool(server, (await client.connect(address)).token)).status).toBe(200)
    expect((await register(server, { redirect_uris: ['javascript:alert(1)'] })).status).toBe(400)
  })

  test('behind a proxy, the public URL is what is advertised and checked', async () => {
    const local = await app.connect(address)
    await server.stop()
    await server.start({ MCP_PUBLIC_URL: 'https://mail.example.com', OAE_PUBLIC_EDGE: true })
    const challenge = (await callTool(server)).headers.get('www-authenticate')
    const metadata = new URL(/resource_metadata="(.+?)"/.exec(challenge)[1])
    expect(metadata.origin).toBe('https://mail.example.com')
    expect((await (await server.request('GET', metadata.pathname)).json()).resource).toBe(
      'https://mail.example.com/mcp',
    )
    expect((await callTool(server, (await (await oauthClient(server)).connect(address)).token)).status).toBe(
      200,
    )
    await expect(local.client.whoAmI()).rejects.toMatchObject({ code: 'invalid_audience' })
  })
})

describe.each([
  ['by default', {}],
  [
    'on a public edge',
    { OAUTH_ALLOW_PRIVATE_CLIENTS: true, OAE_PUBLIC_EDGE: true, MCP_PUBLIC_URL: 'https://mail.example.com' },
  ],
])('%s', (_, env) => {
  const server = useServer({ env: { ...env, OAUTH_RATE_PER_MIN: 10 } })

  test('a private metadata address is refused without being contacted', async () => {
    const app = await oauthClient(server, { id: site.publish().replace('http:', 'https:') })
    const before = site.connections
    await expect(app.approve('qa@agents.test')).rejects.toThrow('private address')
    expect(site.connections).toBe(before)
  })

  test('clients cannot register, and requests are limited', async () => {
    expect((await register(server)).status).toBe(404)
    const answers = await Promise.all(
      Array.from({ length: 11 }, () => server.request('POST', '/oauth/token')),
    )
    expect(answers.map(({ status }) => status)).toContain(429)
  })
})

test.each([
  [{ OAE_PUBLIC_EDGE: true }, 'OAE_PUBLIC_EDGE needs MCP_PUBLIC_URL'],
  [{ MCP_PUBLIC_URL: 'https://example.com/mail' }, 'MCP_PUBLIC_URL must have no path'],
])('%o stops the start', async (env, message) => {
  expect(await runCli(env)).toMatchObject({ status: 1, stderr: expect.stringContaining(message) })
})
