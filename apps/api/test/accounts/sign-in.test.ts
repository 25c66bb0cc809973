import { createHash } from 'node:crypto'
import { copyFileSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { runCli } from '@openagentemail/testkit/program'
import { startServer } from '@openagentemail/testkit/server'
import { describe, expect, test } from 'vitest'
import { useServer } from '../use-server.ts'
import { ACCOUNTS_ONLY, AUTH_TOKEN, accountsFile, rpc, toolNames, useFolder } from './setup.ts'

const SHIM = new URL('../../../../compat/fixtures/oauth-shim-v0.1/', import.meta.url)
const shim = JSON.parse(readFileSync(new URL('fixture.json', SHIM), 'utf8'))
const newFolder = useFolder()

/** With no OAUTH setting, and the secret in a file. */
function deployment(folder) {
  const [STATE_FILE, TOKEN_SECRET_FILE] = [join(folder, 'state.json'), join(folder, 'secret')]
  copyFileSync(new URL('state.json', SHIM), STATE_FILE)
  writeFileSync(TOKEN_SECRET_FILE, `${shim.env.TOKEN_SECRET}\n`)
  return {
    ...shim.env,
    OAUTH: undefined,
    TOKEN_SECRET: 'ab'.repeat(16),
    TOKEN_SECRET_FILE,
    STATE_FILE,
    ACCOUNTS_FILE: accountsFile(folder),
  }
}

describe.each([
  ['accounts only', ACCOUNTS_ONLY, 302],
  ['with identities', { AUTH_TOKEN }, 403],
])('%s', (_, mode, fromAnotherSite) => {
  const folder = newFolder()
  const server = useServer({ env: { ...deployment(folder), ...mode } })
  const post = (path, fields, headers) =>
    fetch(server.url + path, {
      method: 'POST',
      body: new URLSearchParams(fields),
      headers,
      redirect: 'manual',
    })
  const client = { client_id: shim.publicClientId, redirect_uri: shim.redirectUri }
  const verifier = 'v'.repeat(43)

  async function logIn(origin) {
    const code_challenge = createHash('sha256').update(verifier).digest('base64url')
    const query = new URLSearchParams({
      ...client,
      response_type: 'code',
      code_challenge,
      code_challenge_method: 'S256',
    })
    const page = await (await fetch(`${server.url}/authorize?${query}`)).text()
    const [, txn] = /name="txn" value="([^"]+)"/.exec(page)
    return post('/login', { txn, username: shim.env.LOGIN_USER, password: shim.loginPassword }, { origin })
  }

  test('the shim’s access tokens open the account tools, and its refused ones get a challenge', async () => {
    for (const token of Object.values(shim.accessTokens.accepted))
      expect(await toolNames(server, token)).toEqual(await toolNames(server, AUTH_TOKEN))
    for (const token of Object.values(shim.accessTokens.refused)) {
      const { status, headers } = await server.request('POST', '/mcp', { token, body: {} })
      expect([status, headers.get('www-authenticate')]).toEqual([
        401,
        expect.stringContaining(`${shim.env.PUBLIC_URL}/.well-known`),
      ])
    }
  })

  test('its refresh token rotates', async () => {
    const response = await post('/token', {
      ...client,
      grant_type: 'refresh_token',
      refresh_token: shim.refreshTokens.valid,
    })
    expect(await toolNames(server, (await response.json()).access_token)).toContain('send_message')
  })

  test('its user signs in', async () => {
    const code = new URL((await logIn(shim.env.PUBLIC_URL)).headers.get('location')).searchParams.get('code')
    const response = await post('/token', {
      ...client,
      grant_type: 'authorization_code',
      code,
      code_verifier: verifier,
    })
    expect(await toolNames(server, (await response.json()).access_token)).toContain('send_message')
    expect((await logIn('https://other.example')).status).toBe(fromAnotherSite)
  })

  test('clients.json limits a login', async () => {
    const clients = [
      { id: 'garden', match: { oauthUser: shim.env.LOGIN_USER }, allowTools: ['list_folders'] },
    ]
    writeFileSync(join(folder, 'clients.json'), JSON.stringify({ version: 1, clients }))
    expect(await toolNames(server, shim.accessTokens.accepted.valid)).toEqual(['list_folders'])
  })
})

test('OAUTH=false turns it off', async () => {
  await using server = await startServer({
    env: { ...deployment(newFolder()), ...ACCOUNTS_ONLY, OAUTH: 'false' },
  })
  expect((await rpc(server, shim.accessTokens.accepted.valid, 'ping')).status).toBe(401)
})

test.each([
  [{ OAUTH: 'true', TOKEN_SECRET_FILE: undefined, TOKEN_SECRET: 'short' }, 'TOKEN_SECRET'],
  [{ PUBLIC_URL: 'mail' }, 'PUBLIC_URL'],
  [{ DOMAIN: 'agents.test', MCP_PUBLIC_URL: 'https://other.example' }, 'MCP_PUBLIC_URL'],
])('%o stops the start', async (changes, name) => {
  const { status, stderr } = await runCli({ ...deployment(newFolder()), AUTH_TOKEN, PORT: 0, ...changes })
  expect([status, stderr]).toEqual([1, expect.stringContaining(name)])
})
