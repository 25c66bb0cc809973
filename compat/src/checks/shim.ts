import assert from 'node:assert/strict'
import { createHash, randomBytes } from 'node:crypto'
import { copyFile } from 'node:fs/promises'
import { join } from 'node:path'
import { connect, post, resultOf } from '../clients.ts'
import { FIXTURES, readJson } from '../recordings/baseline.ts'
import type { Report } from '../report.ts'
import { scratchFolder, startServer } from '../server.ts'

type Fields = Record<string, string>

interface Fixture {
  env: Fields & { PUBLIC_URL: string; LOGIN_USER: string }
  loginPassword: string
  redirectUri: string
  publicClientId: string
  confidentialClientId: string
  confidentialClientSecret: string
  accessTokens: { accepted: Fields; refused: Fields }
  refreshTokens: { valid: string; expired: string; confidential: string }
}

interface Tokens {
  access_token: string
  refresh_token: string
  scope?: string
  error?: string
}

const SHIM = join(FIXTURES, 'oauth-shim-v0.1')

/** Whoever was signed in through the OAuth shim stays so. */
export async function checkShim({ check }: Report, bin: string): Promise<void> {
  const fixture = readJson<Fixture>(SHIM, 'fixture.json')
  const { env, accessTokens, refreshTokens, redirectUri: redirect_uri } = fixture
  await using folder = await scratchFolder()
  const settings = { ...env, STATE_FILE: join(folder.path, 'state.json') }
  await copyFile(join(SHIM, 'state.json'), settings.STATE_FILE)
  await using server = await startServer([bin], folder.path, settings)
  let { url } = server

  const submit = (path: string, fields: Fields): Promise<Response> =>
    fetch(url + path, { method: 'POST', body: new URLSearchParams(fields), redirect: 'manual' })
  const exchange = async (fields: Fields): Promise<Tokens> =>
    (await (await submit('/token', fields)).json()) as Tokens
  const refresh = (
    refresh_token: string,
    client: Fields = { client_id: fixture.publicClientId },
  ): Promise<Tokens> => exchange({ grant_type: 'refresh_token', refresh_token, ...client })

  async function assertWorks({ access_token: token, error }: Partial<Tokens>): Promise<void> {
    assert(token, `No access token was issued: ${error}`)
    await using client = await connect({ url, token })
    await resultOf(client, 'list_accounts')
  }

  async function signIn(client_id: string): Promise<Tokens> {
    const code_verifier = randomBytes(32).toString('base64url')
    const code_challenge = createHash('sha256').update(code_verifier).digest('base64url')
    const request = {
      client_id,
      redirect_uri,
      response_type: 'code',
      code_challenge,
      code_challenge_method: 'S256',
    }
    const form = await (
      await fetch(`${url}/authorize?${new URLSearchParams(request)}`, { redirect: 'manual' })
    ).text()
    const login = { txn: /name="txn" value="([^"]+)"/.exec(form)?.[1] ?? '', username: env.LOGIN_USER }
    assert.equal((await submit('/login', { ...login, password: 'wrong' })).status, 401)
    const { status, headers } = await submit('/login', { ...login, password: fixture.loginPassword })
    assert.equal(status, 302)
    const code = new URL(headers.get('location') ?? '').searchParams.get('code') ?? ''
    return exchange({ grant_type: 'authorization_code', client_id, redirect_uri, code, code_verifier })
  }

  await check('AUTH_TOKEN still works', () => assertWorks({ access_token: server.token }))
  for (const [name, access_token] of Object.entries(accessTokens.accepted)) {
    await check(`access token ${name} is accepted`, () => assertWorks({ access_token }))
  }
  for (const [name, token] of Object.entries(accessTokens.refused)) {
    await check(`access token ${name} gets 401, and where to sign in`, async () => {
      const { status, headers } = await post({ url, token }, 'ping')
      assert.equal(status, 401)
      const challenge = headers.get('www-authenticate')
      const metadata = `resource_metadata="${env.PUBLIC_URL}/.well-known/oauth-protected-resource/mcp"`
      assert(challenge?.includes(metadata), `WWW-Authenticate is ${challenge}`)
    })
  }
  await check('discovery gives the same paths', async () => {
    const discover = async (name: string): Promise<Fields> =>
      (await (await fetch(`${url}/.well-known/${name}`)).json()) as Fields
    assert.deepEqual((await discover('oauth-protected-resource')).authorization_servers, [
      `${env.PUBLIC_URL}/`,
    ])
    const found = await discover('oauth-authorization-server')
    assert.deepEqual(
      [
        found.registration_endpoint,
        found.authorization_endpoint,
        found.token_endpoint,
        found.revocation_endpoint,
      ],
      ['/register', '/authorize', '/token', '/revoke'].map((path) => env.PUBLIC_URL + path),
    )
  })
  await check('an expired refresh token is refused', async () => {
    assert.equal((await refresh(refreshTokens.expired)).error, 'invalid_grant')
  })
  await check('a confidential client refreshes with its secret only, and keeps its scope', async () => {
    const client = { client_id: fixture.confidentialClientId }
    assert.equal((await refresh(refreshTokens.confidential, client)).error, 'invalid_client')
    const tokens = await refresh(refreshTokens.confidential, {
      ...client,
      client_secret: fixture.confidentialClientSecret,
    })
    await assertWorks(tokens)
    assert.equal(tokens.scope, 'mail calendar')
  })
  await check('a registered client signs in with the same password', async () => {
    await assertWorks(await signIn(fixture.publicClientId))
  })
  await check('a new client registers, signs in and revokes', async () => {
    const body = JSON.stringify({ redirect_uris: [redirect_uri], token_endpoint_auth_method: 'none' })
    const registered = await fetch(`${url}/register`, {
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body,
    })
    assert.equal(registered.status, 201)
    const { client_id } = (await registered.json()) as { client_id: string }
    const tokens = await signIn(client_id)
    await assertWorks(tokens)
    assert.equal((await submit('/revoke', { client_id, token: tokens.refresh_token })).status, 200)
    assert.equal((await refresh(tokens.refresh_token, { client_id })).error, 'invalid_grant')
  })
  await check('a refresh token rotates once, and its successor outlives a crash', async () => {
    const tokens = await refresh(refreshTokens.valid)
    await assertWorks(tokens)
    await server.stop('SIGKILL')
    await using restarted = await startServer([bin], folder.path, settings)
    url = restarted.url
    await assertWorks(await refresh(tokens.refresh_token))
    assert.equal((await refresh(refreshTokens.valid)).error, 'invalid_grant')
  })
}
