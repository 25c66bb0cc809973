import { createHash, createHmac } from 'node:crypto'
import { readFileSync } from 'node:fs'
import { describe, expect, test } from 'vitest'
import { connect } from '../../test/client.ts'
import { fixture, grantOptions, loginOptions, refusal, startHost } from '../../test/host.ts'

const { accessTokens, refreshTokens, publicClientId, confidentialClientId, confidentialClientSecret } =
  fixture

describe.each(['alone', 'beside grants'])("the shim's fixture, %s", (mode) => {
  async function start() {
    const passwordLogin = loginOptions()
    const grants = mode === 'alone' ? undefined : grantOptions({ dynamicRegistration: true })
    const host = await startHost({ passwordLogin, grants, publicUrl: fixture.env.PUBLIC_URL })
    const refresh = (refresh_token, fields) =>
      host.post('/token', {
        grant_type: 'refresh_token',
        client_id: publicClientId,
        refresh_token,
        ...fields,
      })
    return { host, refresh, stateFile: passwordLogin.stateFile }
  }

  test.each(Object.keys(accessTokens.accepted))('accepts the access token "%s"', async (name) => {
    const { host } = await start()
    expect(await (await host.mcp(accessTokens.accepted[name])).json()).toEqual({
      kind: 'login',
      issuedAt: 4_133_977_200_000,
      clientId: publicClientId,
      user: 'gardener',
      scopes: [],
      expiresAt: Date.UTC(2101, 0),
    })
  })

  test.each(Object.keys(accessTokens.refused))('refuses the access token "%s"', async (name) => {
    const { host } = await start()
    expect(await host.oauth.verify(accessTokens.refused[name], host.base)).toEqual({ kind: 'invalid' })
  })

  test('a refresh token works once, however many calls race', async () => {
    const { host, refresh } = await start()
    const replies = await Promise.all([1, 2, 3].map(() => refresh(refreshTokens.valid)))
    expect(replies.map(({ status }) => status).sort()).toEqual([200, 400, 400])
    const tokens = await replies.find(({ ok }) => ok).json()
    expect(tokens).toEqual({
      access_token: expect.any(String),
      token_type: 'bearer',
      expires_in: 3600,
      refresh_token: expect.stringMatching(/^[\w-]{43}$/),
    })
    expect((await host.mcp(tokens.access_token)).status).toBe(200)
    expect(await refusal(refresh(refreshTokens.valid))).toEqual([400, 'invalid_grant'])
    host.advance(3600)
    expect((await host.mcp(tokens.access_token)).status).toBe(401)
  })

  test("refuses an expired refresh token, another client's, and an unknown client", async () => {
    const { refresh } = await start()
    expect(await refusal(refresh(refreshTokens.expired))).toEqual([400, 'invalid_grant'])
    expect(await refusal(refresh(refreshTokens.confidential))).toEqual([400, 'invalid_grant'])
    for (const client_id of ['unknown', '__proto__', 'constructor']) {
      expect(await refusal(refresh(refreshTokens.valid, { client_id }))).toEqual([401, 'invalid_client'])
    }
  })

  test('a confidential client needs its secret, and can narrow its scopes but not widen them', async () => {
    const { refresh } = await start()
    const client = { client_id: confidentialClientId, client_secret: confidentialClientSecret }
    for (const client_secret of [undefined, 'wrong']) {
      const reply = refresh(refreshTokens.confidential, { ...client, client_secret })
      expect(await refusal(reply)).toEqual([401, 'invalid_client'])
    }
    const tokens = await (await refresh(refreshTokens.confidential, client)).json()
    expect(tokens.scope).toBe('mail calendar')
    const narrowed = await refresh(tokens.refresh_token, { ...client, scope: 'mail admin' })
    expect((await narrowed.json()).scope).toBe('mail')
  })

  test("revokes a client's own refresh token only", async () => {
    const { host, refresh } = await start()
    const other = { client_id: confidentialClientId, client_secret: confidentialClientSecret }
    const reply = await host.post('/revoke', { ...other, token: refreshTokens.valid })
    expect([reply.status, await reply.text()]).toEqual([200, ''])
    const app = await connect(host, { clientId: publicClientId })
    const { refresh_token } = await app.refresh(refreshTokens.valid)
    await app.revoke(refresh_token)
    expect(await refusal(refresh(refresh_token))).toEqual([400, 'invalid_grant'])
  })

  test("what it issues and saves is in the shim's formats", async () => {
    const { host, refresh, stateFile } = await start()
    const tokens = await (await refresh(refreshTokens.valid)).json()
    const [body, signature] = tokens.access_token.split('.')
    const key = Buffer.from(fixture.env.TOKEN_SECRET, 'hex')
    expect(signature).toBe(createHmac('sha256', key).update(body).digest('base64url'))
    const claims = JSON.parse(Buffer.from(body, 'base64url').toString())
    const session = { cid: publicClientId, scp: [], aud: host.resource }
    expect(claims).toEqual({ typ: 'at', ...session, iat: claims.iat, exp: claims.iat + 3600 })
    const hash = createHash('sha256').update(tokens.refresh_token).digest('hex')
    const saved = JSON.parse(readFileSync(stateFile, 'utf8')).refresh
    expect(saved[hash]).toEqual({ ...session, exp: claims.iat + 30 * 86_400 })
    // The spent and the expired one are gone.
    expect(Object.keys(saved)).toHaveLength(2)
  })
})
