import { once } from 'node:events'
import { request } from 'node:http'
import { runCli } from '@openagentemail/testkit/program'
import { signOut } from '@openagentemail/tool-schema'
import { expect, test } from 'vitest'
import { session } from './owner.ts'
import { useServer } from './use-server.ts'

const server = useServer({ env: { DASHBOARD_PUBLIC_URL: 'https://desk.example.com' } })
const unauthorized = { status: 401 }

/** fetch cannot set Host. */
async function statusWith(headers, path = '/v1/me', method = 'GET') {
  const [response] = await once(request(server.url + path, { method, headers }).end(), 'response')
  return response.resume().statusCode
}

test('the cookie is HttpOnly, and opens nothing without the page’s key, nor /mcp with it', async () => {
  const { setCookie, headers } = await session(server)
  expect(setCookie).toMatch(/HttpOnly; SameSite=Strict/)
  expect(await statusWith(headers)).toBe(200)
  expect(await statusWith({ cookie: headers.cookie })).toBe(401)
  expect(await statusWith(headers, '/mcp', 'POST')).toBe(401)
})

test.each([
  [{ host: 'localhost:3100', origin: 'http://localhost:3100' }, true],
  [{ host: '[::1]:3100' }, true],
  [{ host: 'desk.example.com', origin: 'https://desk.example.com' }, true],
  [{ origin: 'https://desk.example.com' }, true],
  [{ host: 'rebound.example', origin: 'http://rebound.example' }, false],
  [{ host: '127.0.0.1.rebound.example' }, false],
  [{ origin: 'null' }, false],
])('%o may use the cookie and sign in: %s', async (from, allowed) => {
  expect(await statusWith({ ...(await session(server)).headers, ...from })).toBe(allowed ? 200 : 403)
  expect(await statusWith(from, '/ui/api/session', 'POST')).toBe(allowed ? 400 : 403)
})

test('an identity’s session has its rights, and dies with its token', async () => {
  const { address, token } = await server.identity()
  const { client } = await session(server, token)
  expect(await client.whoAmI()).toMatchObject({ address })
  await expect(client.listAuditEvents()).rejects.toMatchObject({ status: 403 })
  await server.admin.rotateToken({ address })
  await expect(client.whoAmI()).rejects.toMatchObject(unauthorized)
})

test('signing out ends the session on the server', async () => {
  const { client } = await session(server)
  await client.call(signOut)
  await expect(client.whoAmI()).rejects.toMatchObject(unauthorized)
})

test('open prints a link that signs in once, and no link reaches the server’s log', async () => {
  const [base, secret] = (await runCli(server.env, 'open')).stdout.trim().split('#link=')
  expect(base).toBe('https://desk.example.com/ui')
  const tries = await Promise.allSettled([session(server, secret), session(server, secret)])
  expect(tries.map(({ status }) => status).sort()).toEqual(['fulfilled', 'rejected'])
  expect(server.program.stdout + server.program.stderr).not.toContain('#link=')
})

test('a session survives a restart, but not its admin key', async () => {
  const { client } = await session(server)
  await server.stop()
  await server.start({ API_KEYS: `second,${server.env.API_KEYS}` })
  expect(await client.whoAmI()).toMatchObject({ kind: 'admin' })
  await server.stop()
  await server.start({ API_KEYS: 'second' })
  await expect(client.whoAmI()).rejects.toMatchObject(unauthorized)
})

test('UI_ENABLED=false turns off the pages, sign-in and sessions', async () => {
  const { headers } = await session(server)
  await server.stop()
  await server.start({ UI_ENABLED: false })
  expect(await statusWith({}, '/ui')).toBe(404)
  expect(await statusWith({}, '/ui/api/session', 'POST')).toBe(404)
  expect(await statusWith(headers)).toBe(401)
})
