import { createHash } from 'node:crypto'
import { expect, test, vi } from 'vitest'
import { connect, consent } from '../../test/client.ts'
import { grantOptions, refusal, startClientSite, startHost } from '../../test/host.ts'

const DEAD = { status: 400, error: 'invalid_grant' }

async function approved(publicUrl) {
  const grants = grantOptions()
  const host = await startHost({ grants, publicUrl })
  const app = await connect(host, await startClientSite())
  return { grants, host, app, callback: await consent(host, app) }
}

test.each([undefined, 'https://mail.example.test'])(
  'a client discovers, is approved, calls, refreshes and revokes (public URL: %s)',
  async (publicUrl) => {
    const { host, app, callback } = await approved(publicUrl)
    const first = await app.exchange(callback)
    expect(await (await host.mcp(first.access_token)).json()).toMatchObject({
      kind: 'grant',
      grant: { subject: 'scout@agents.test', clientId: app.client.client_id, clientName: 'Notebook' },
    })
    const second = await app.refresh(first.refresh_token)
    await app.revoke(second.access_token)
    expect((await host.mcp(second.access_token)).status).toBe(401)
    expect((await host.mcp(first.access_token)).status).toBe(200)
    const third = await app.refresh(second.refresh_token)
    await app.revoke(third.refresh_token)
    await expect(app.refresh(third.refresh_token)).rejects.toMatchObject(DEAD)
  },
)

test('takes a JSON body, and forbids caching the reply', async () => {
  const { host, app, callback } = await approved()
  const reply = await host.postJson('/oauth/token', app.exchangeFields(callback))
  expect(reply.headers.get('cache-control')).toBe('no-store')
  const secret = expect.stringMatching(/^[\w-]{43}$/)
  expect(await reply.json()).toEqual({
    access_token: secret,
    token_type: 'Bearer',
    expires_in: 3600,
    refresh_token: secret,
  })
})

test.each([
  [{ code_verifier: 'x'.repeat(43) }, 'invalid_grant'],
  [{ code_verifier: undefined }, 'invalid_request'],
  [{ redirect_uri: 'https://app.example.test/other' }, 'invalid_grant'],
  [{ client_id: 'https://other.example.test/client.json' }, 'invalid_grant'],
  [{ client_id: 'other' }, 'invalid_grant'],
  [{ client_id: undefined }, 'invalid_request'],
  [{ resource: 'https://other.example.test/mcp' }, 'invalid_target'],
  [{ resource: undefined }, 'invalid_target'],
  [{ grant_type: 'password' }, 'unsupported_grant_type'],
])('refuses an exchange with %o, and the code still works', async (change, error) => {
  const { host, app, callback } = await approved()
  expect(await refusal(host.post('/oauth/token', app.exchangeFields(callback, change)))).toEqual([400, error])
  expect((await host.mcp((await app.exchange(callback)).access_token)).status).toBe(200)
})

test('a replayed code revokes its grant, but not in the hands of someone without the verifier', async () => {
  const { grants, host, app, callback } = await approved()
  const deleted = vi.spyOn(grants.store, 'deleteGrant')
  const tokens = await app.exchange(callback)
  const guess = app.exchangeFields(callback, { code_verifier: 'x'.repeat(43) })
  expect(await refusal(host.post('/oauth/token', guess))).toEqual([400, 'invalid_grant'])
  const { grant } = await (await host.mcp(tokens.access_token)).json()

  await expect(app.exchange(callback)).rejects.toMatchObject(DEAD)
  expect(deleted.mock.calls).toEqual([[grant.id, 'code_replayed']])
  expect((await host.mcp(tokens.access_token)).status).toBe(401)
  await expect(app.refresh(tokens.refresh_token)).rejects.toMatchObject(DEAD)
})

test.each([
  [30, 200],
  [31, 401],
])('after a refresh token is replayed %i s late, its successor gets %i', async (seconds, status) => {
  const { host, app, callback } = await approved()
  const first = await app.exchange(callback)
  const second = await app.refresh(first.refresh_token)
  // Revoking a spent token must not hide that it was used.
  await app.revoke(first.refresh_token)
  host.advance(seconds)
  await expect(app.refresh(first.refresh_token)).rejects.toMatchObject(DEAD)
  expect((await host.mcp(second.access_token)).status).toBe(status)
})

test.each(['code', 'refresh token'])(
  'of two replicas that both find a %s unspent, one wins',
  async (kind) => {
    const { grants, host, app, callback } = await approved('https://mail.example.test')
    const replica = await startHost({ grants: grantOptions({ store: grants.store }), publicUrl: host.base })
    const refresh = kind !== 'code' && {
      grant_type: 'refresh_token',
      refresh_token: (await app.exchange(callback)).refresh_token,
    }
    const { spendToken } = grants.store
    const spend = vi.spyOn(grants.store, 'spendToken').mockImplementation(async (...call) => {
      await vi.waitUntil(() => spend.mock.calls.length === 2, 30_000)
      return spendToken(...call)
    })
    const fields = app.exchangeFields(callback, refresh)
    const replies = await Promise.all([host, replica].map((each) => each.post('/oauth/token', fields)))
    expect(replies.map(({ status }) => status).sort()).toEqual([200, 400])
    const won = await replies.find(({ ok }) => ok).json()
    expect((await replica.mcp(won.access_token)).status).toBe(refresh ? 200 : 401)
  },
)

test('a store failure is a 503 that spends nothing and tells the client nothing', async () => {
  const { grants, host, app, callback } = await approved()
  const failure = new Error('connection to db.internal lost')
  vi.spyOn(grants.store, 'spendToken').mockRejectedValueOnce(failure)
  const reply = await host.post('/oauth/token', app.exchangeFields(callback))
  expect(reply.status).toBe(503)
  expect(await reply.text()).not.toContain('db.internal')
  expect(host.errors).toEqual([failure])
  expect((await host.mcp((await app.exchange(callback)).access_token)).status).toBe(200)
})

test('codes last ten minutes, access tokens an hour, refresh tokens thirty days', async () => {
  const { host, app, callback } = await approved()
  const late = await consent(host, app)
  host.advance(599)
  const tokens = await app.exchange(callback)
  host.advance(1)
  await expect(app.exchange(late)).rejects.toMatchObject(DEAD)
  host.advance(3598)
  expect((await host.mcp(tokens.access_token)).status).toBe(200)
  host.advance(1)
  expect((await host.mcp(tokens.access_token)).status).toBe(401)
  host.advance(30 * 86_400 - 3601)
  const renewed = await app.refresh(tokens.refresh_token)
  host.advance(30 * 86_400)
  await expect(app.refresh(renewed.refresh_token)).rejects.toMatchObject(DEAD)
})

test('no kind of token passes as another', async () => {
  const { host, app, callback } = await approved()
  const { code } = app.exchangeFields(callback)
  expect((await host.mcp(code)).status).toBe(401)
  await expect(app.refresh(code)).rejects.toMatchObject(DEAD)
  const tokens = await app.exchange(callback)
  expect((await host.mcp(tokens.refresh_token)).status).toBe(401)
  await expect(app.refresh(tokens.access_token)).rejects.toMatchObject(DEAD)
})

test('tokens are bound to the base they were issued for', async () => {
  const { grants, host, app, callback } = await approved()
  const tokens = await app.exchange(callback)
  const moved = await startHost({ grants, publicUrl: 'https://other.example.test' })
  expect(await host.oauth.verify(tokens.access_token, moved.base)).toEqual({ kind: 'wrong_audience' })
  const there = await connect(moved, { clientId: app.client.client_id })
  await expect(there.refresh(tokens.refresh_token)).rejects.toMatchObject(DEAD)
})

test('one client cannot revoke or refresh the tokens of another', async () => {
  const { host, app, callback } = await approved()
  const tokens = await app.exchange(callback)
  const other = await connect(host, { clientId: 'https://other.example.test/client.json' })
  await other.revoke(tokens.access_token)
  await expect(other.refresh(tokens.refresh_token)).rejects.toMatchObject(DEAD)
  expect((await host.mcp(tokens.access_token)).status).toBe(200)
})

test('the store sees hashes only', async () => {
  const { grants, host, app } = await approved()
  const spies = Object.keys(grants.store).map((method) => vi.spyOn(grants.store, method))
  const callback = await consent(host, app)
  const tokens = await app.exchange(callback)
  await host.mcp(tokens.access_token)
  await app.refresh(tokens.refresh_token)
  await app.revoke(tokens.access_token)
  const seen = JSON.stringify(spies.map((spy) => spy.mock.calls))
  for (const secret of [app.exchangeFields(callback).code, tokens.access_token, tokens.refresh_token]) {
    expect(seen).not.toContain(secret)
    expect(seen).toContain(createHash('sha256').update(secret).digest('hex'))
  }
})
