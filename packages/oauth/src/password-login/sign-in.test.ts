import { writeFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { connect, openLoginForm, signIn } from '../../test/client.ts'
import { CALLBACK, fixture, loginOptions, refusal, startHost } from '../../test/host.ts'

async function registered(metadata) {
  const passwordLogin = loginOptions({ allowedRedirectUris: [CALLBACK] })
  const host = await startHost({ passwordLogin })
  return { passwordLogin, host, app: await connect(host, { metadata }) }
}

test.each(['none', 'client_secret_post', 'client_secret_basic', undefined])(
  'a client using %s registers, signs in, calls, refreshes and revokes',
  async (method) => {
    const { host, app } = await registered({
      token_endpoint_auth_method: method,
      client_id: 'mine',
      extra: 1,
    })
    expect(app.client).toMatchObject({
      token_endpoint_auth_method: method ?? 'client_secret_basic',
      extra: 1,
    })
    expect(app.client.client_id).toMatch(/^[\da-f-]{36}$/)
    expect('client_secret' in app.client).toBe(method !== 'none')
    const first = await app.exchange(await signIn(host, app, { scope: 'mail calendar' }))
    const second = await app.refresh(first.refresh_token)
    expect(await (await host.mcp(second.access_token)).json()).toMatchObject({
      clientId: app.client.client_id,
      user: 'gardener',
      scopes: ['mail', 'calendar'],
    })
    await app.revoke(second.refresh_token)
    await expect(app.refresh(second.refresh_token)).rejects.toMatchObject({ error: 'invalid_grant' })
  },
)

test('an older client may post its request, and leave out resource and redirect_uri', async () => {
  const { host, app } = await registered()
  const left = { resource: undefined, redirect_uri: undefined }
  const page = await host.fetch('/authorize', { method: 'POST', body: app.query(left) })
  expect(await page.text()).toContain('name="password"')
  const fields = app.exchangeFields(await signIn(host, app, left), left)
  expect((await host.postJson('/token', fields)).status).toBe(200)
})

test('a code needs its verifier and client, works once, and lasts five minutes', async () => {
  const { host, app } = await registered()
  const [callback, late] = [await signIn(host, app), await signIn(host, app)]
  const exchange = (change) => host.post('/token', app.exchangeFields(callback, change))
  for (const change of [
    { code_verifier: 'x' },
    { client_id: fixture.publicClientId },
    { redirect_uri: 'x' },
  ]) {
    expect(await refusal(exchange(change))).toEqual([400, 'invalid_grant'])
  }
  host.advance(299)
  expect((await Promise.all([exchange(), exchange()])).map(({ status }) => status).sort()).toEqual([200, 400])
  host.advance(1)
  await expect(app.exchange(late)).rejects.toMatchObject({ error: 'invalid_grant' })
})

test.each([
  [{ code_challenge_method: 'plain' }, 'invalid_request'],
  [{ resource: 'https://other.example.test/mcp' }, 'invalid_target'],
])('sends %o back with an error', async (change, error) => {
  const { host, app } = await registered()
  const location = (await host.fetch(app.authorizeUrl(change))).headers.get('location')
  expect(() => app.readCallback(location)).toThrow(expect.objectContaining({ error }))
})

test.each([
  { client_id: 'unknown' },
  { redirect_uri: 'https://other.example.test/callback' },
  // Registered while the list still allowed it.
  { client_id: fixture.publicClientId, redirect_uri: fixture.redirectUri },
])('shows an error page for %o', async (change) => {
  const { host, app } = await registered()
  const reply = await host.fetch(app.authorizeUrl(change))
  expect([reply.status, reply.headers.get('location')]).toEqual([400, null])
  expect(await reply.text()).toContain('Cannot sign in')
})

test('refuses a forged form, an access token in its place, and one older than ten minutes', async () => {
  const { host, app } = await registered()
  const submit = await openLoginForm(host, app)
  expect((await submit({ txn: 'e30.AAAA' })).status).toBe(400)
  expect((await submit({ txn: fixture.accessTokens.accepted.valid })).status).toBe(400)
  host.advance(598)
  expect((await submit()).status).toBe(302)
  host.advance(2)
  expect((await submit()).status).toBe(400)
})

test('five failures lock one address out for fifteen minutes, even when sent together', async () => {
  const { host, app } = await registered()
  const submit = await openLoginForm(host, app)
  const replies = await Promise.all(Array.from({ length: 7 }, () => submit({ password: 'wrong' })))
  expect(replies.map(({ status }) => status).sort()).toEqual([401, 401, 401, 401, 401, 429, 429])
  const locked = await submit()
  expect([locked.status, locked.headers.get('retry-after')]).toEqual([429, '900'])
  for (let n = 0; n < 6; n++) expect((await submit({}, { 'x-test-address': 'other' })).status).toBe(302)
  host.advance(900)
  expect(await signIn(host, app)).toContain('code=')
})

test('twenty failures lock every address out', async () => {
  const { host, app } = await registered()
  const submit = await openLoginForm(host, app)
  for (let n = 0; n < 20; n++) {
    expect((await submit({ username: 'nobody' }, { 'x-test-address': `${n}` })).status).toBe(401)
  }
  expect((await submit()).status).toBe(429)
})

test('a user added to the users file can sign in, until removed from it', async () => {
  const { passwordLogin, host, app } = await registered()
  const users = { beekeeper: fixture.samePasswordOtherParameters }
  writeFileSync(passwordLogin.usersFile, `\ufeff${JSON.stringify({ users })}\r\n`)
  const submit = await openLoginForm(host, app)
  const tokens = await app.exchange((await submit({ username: 'beekeeper' })).headers.get('location'))
  expect((await (await host.mcp(tokens.access_token)).json()).user).toBe('beekeeper')
  writeFileSync(passwordLogin.usersFile, '{"users":{}}')
  expect((await host.mcp(tokens.access_token)).status).toBe(401)
  await expect(app.refresh(tokens.refresh_token)).rejects.toMatchObject({ error: 'invalid_grant' })
})
