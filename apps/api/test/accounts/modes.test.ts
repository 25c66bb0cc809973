import { spawnSync } from 'node:child_process'
import { existsSync, readdirSync, symlinkSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { createClient } from '@openagentemail/client'
import { runCli, SERVER_BIN } from '@openagentemail/testkit/program'
import { ADMIN_KEY, startServer } from '@openagentemail/testkit/server'
import {
  accountOperations,
  agentOperations,
  allScopes,
  createSignInLink,
  eventStream,
  signIn,
} from '@openagentemail/tool-schema'
import { beforeAll, describe, expect, test } from 'vitest'
import { readServerSettings, withAccountsFile } from '../../src/settings.ts'
import { useServer } from '../use-server.ts'
import { ACCOUNTS_ONLY, AUTH_TOKEN, accountsFile, rpc, toolNames, USER, useFolder } from './setup.ts'

const newFolder = useFolder()
const namesOf = (operations) => operations.flatMap(({ tool }) => tool?.name ?? [])
const PROXIED = { 'x-forwarded-for': '203.0.113.9' }

describe('accounts only', () => {
  const ACCOUNTS_FILE = accountsFile(newFolder())
  const DATA_DIR = join(dirname(ACCOUNTS_FILE), 'data')
  const unrelated = {
    DATABASE_URL: 'mysql://x',
    SMTP_PORT: 'x',
    SMTP_LISTEN: 'x',
    TOKEN_SECRET: 'not hex',
    LOG_LEVEL: 'loud',
    PUBLIC_URL: 'mail',
  }
  const server = useServer({ env: { ...ACCOUNTS_ONLY, ACCOUNTS_FILE, DATA_DIR, ...unrelated } })

  test('starts whatever other programs’ settings are present, and writes nothing', async () => {
    expect(await toolNames(server, AUTH_TOKEN)).toEqual(namesOf(accountOperations))
    expect(readdirSync(dirname(ACCOUNTS_FILE))).toEqual(['accounts.json'])
  })

  test.each(['/mcp', '/ui', '/healthz', '/v1/identities', '/.well-known/oauth-protected-resource'])(
    'has no GET %s',
    async (path) => {
      expect((await server.request('GET', path, { token: AUTH_TOKEN })).status).toBe(404)
    },
  )

  test('refuses a wrong token with no OAuth challenge', async () => {
    const response = await server.request('POST', '/mcp', { token: 'wrong', body: {} })
    expect([response.status, response.headers.get('www-authenticate')]).toEqual([401, null])
  })

  test('tells a proxied stranger no address, label, host or path', async () => {
    const health = async (options) => (await server.request('GET', '/health', options)).json()
    const whole = { accounts: [{ id: 'home', smtp_from: USER }], accounts_file: ACCOUNTS_FILE }
    expect(await health({})).toMatchObject(whole)
    expect(await health({ headers: PROXIED, token: AUTH_TOKEN })).toMatchObject(whole)
    for (const token of [undefined, 'wrong']) {
      expect(await health({ headers: PROXIED, token })).toEqual({
        status: 'ok',
        server: 'claude-mail-mcp',
        version: (await (await server.request('GET', '/version')).json()).version,
        accounts: [
          { id: 'home', label: '', default: false, smtp_from: '', imap_host: '', caldav_enabled: false },
        ],
        accounts_file: '',
      })
    }
  })

  test('exits 1 with no credential, or with its port taken', async () => {
    expect(await runCli({ ACCOUNTS_FILE })).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('AUTH_TOKEN'),
    })
    expect(await runCli(server.env)).toMatchObject({ status: 1, stderr: expect.stringContaining('PORT') })
  })

  test('starts no identities under the name claude-mail-mcp', () => {
    const cwd = newFolder()
    symlinkSync(SERVER_BIN, join(cwd, 'claude-mail-mcp'))
    const env = { CLIENTS_FILE: join(cwd, 'clients.json') }
    const { status, stderr } = spawnSync(process.execPath, ['claude-mail-mcp'], { cwd, env, timeout: 60_000 })
    expect([status, String(stderr)]).toEqual([1, expect.stringContaining('AUTH_TOKEN')])
    expect(existsSync(join(cwd, 'data'))).toBe(false)
  })

  test('exits 0 on SIGTERM', async () => {
    expect(await server.stop()).toBe(0)
  })
})

describe('accounts beside identities', () => {
  const ACCOUNTS_FILE = accountsFile(newFolder())
  const server = useServer({ env: { AUTH_TOKEN, ACCOUNTS_FILE, MCP_RATE_WRITE_PER_MIN: 0 } })
  let identity
  beforeAll(async () => {
    identity = await server.identity({ localpart: 'qa', scopes: allScopes })
  })

  async function expectRefused(token, operation) {
    const { example, tool } = operation
    await expect(createClient({ url: server.url, token }).call(operation, example)).rejects.toMatchObject({
      status: 403,
    })
    if (!tool) return
    const { status, result } = await rpc(server, token, 'tools/call', { name: tool.name, arguments: example })
    expect(status === 403 || /^There is no tool/.test(result.content[0].text)).toBe(true)
  }

  test('each credential lists the family that it can use', async () => {
    expect(await toolNames(server, identity.token)).toEqual(namesOf(agentOperations))
    expect(await toolNames(server, AUTH_TOKEN)).toEqual(namesOf(accountOperations))
    expect(await toolNames(server, ADMIN_KEY)).toEqual(namesOf([...agentOperations, ...accountOperations]))
  })

  test('names the server and instructs the model by family', async () => {
    const hello = { protocolVersion: '2025-06-18', capabilities: {}, clientInfo: { name: 't', version: '1' } }
    const told = async (token) => {
      const { serverInfo, instructions } = (await rpc(server, token, 'initialize', hello)).result
      return [serverInfo.name, instructions.includes('mail_wait_for'), instructions.includes('list_accounts')]
    }
    expect(await told(AUTH_TOKEN)).toEqual(['claude-mail-mcp', false, true])
    expect(await told(identity.token)).toEqual(['openagentemail', true, false])
    expect(await told(ADMIN_KEY)).toEqual(['openagentemail', true, true])
  })

  test.each([...agentOperations, eventStream, ...accountOperations.filter(({ tool }) => !tool)])(
    'AUTH_TOKEN is refused $name',
    (operation) => expectRefused(AUTH_TOKEN, operation),
  )

  test.each(accountOperations)('an identity with every scope is refused $name', (operation) =>
    expectRefused(identity.token, operation),
  )

  test('AUTH_TOKEN does not sign in to the dashboard', async () => {
    const client = createClient({ url: server.url, token: AUTH_TOKEN })
    await expect(client.call(signIn, { secret: AUTH_TOKEN })).rejects.toMatchObject({ status: 401 })
    await expect(client.call(createSignInLink)).rejects.toMatchObject({ status: 401 })
  })

  test('an identity learns no address from /health', async () => {
    const response = await server.request('GET', '/health', { token: identity.token, headers: PROXIED })
    expect(await response.json()).toMatchObject({ accounts: [{ smtp_from: '' }], accounts_file: '' })
  })

  test('invalid client rules shut out account clients, and nobody else', async () => {
    writeFileSync(join(dirname(ACCOUNTS_FILE), 'clients.json'), '{')
    const statusFor = async (token) => (await rpc(server, token, 'ping')).status
    expect(await Promise.all([AUTH_TOKEN, identity.token, ADMIN_KEY].map(statusFor))).toEqual([503, 200, 200])
  })

  test('AUTH_TOKEN may not be an admin key too', async () => {
    await expect(startServer({ env: { AUTH_TOKEN: ADMIN_KEY, ACCOUNTS_FILE } })).rejects.toThrow(
      'must not be an admin key',
    )
  })
})

test('an admin is shown the account tools only once there is an account', async () => {
  await using server = await startServer()
  expect(await toolNames(server, ADMIN_KEY)).toEqual(namesOf(agentOperations))
  accountsFile(server.env.DATA_DIR)
  expect(await toolNames(server, ADMIN_KEY)).toContain('list_messages')
})

test('turning identities on keeps the port and the accounts file, and only AUTH_TOKEN asks for those', () => {
  const env = { DOMAIN: 'agents.test', DATA_DIR: '/srv/data' }
  expect(readServerSettings({ ...env, AUTH_TOKEN }).PORT).toBe(3220)
  expect(withAccountsFile({ ...env, AUTH_TOKEN }).ACCOUNTS_FILE).toBeUndefined()
  expect(readServerSettings(env).PORT).toBe(3100)
  expect(withAccountsFile(env).ACCOUNTS_FILE).toBe('/srv/data/accounts.json')
})
