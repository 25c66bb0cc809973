import { once } from 'node:events'
import { request } from 'node:http'
import { ADMIN_KEY, startServer } from '@openagentemail/testkit/server'
import { afterAll, beforeAll, expect, test } from 'vitest'

let server
beforeAll(async () => {
  server = await startServer({ env: { MCP_PUBLIC_URL: 'https://mail.example' } })
})
afterAll(() => server?.[Symbol.asyncDispose]())

test.each([
  [
    'a page whose name was pointed here',
    { host: 'other.example:81', origin: 'http://other.example:81' },
    403,
  ],
  ['a page at the public URL', { host: 'mail.example', origin: 'https://mail.example' }, 200],
  ['a page on this machine', { host: 'localhost:3100', origin: 'http://localhost:3100' }, 200],
  [
    'a hosted client that sends its own origin',
    { host: 'mail.example', origin: 'https://agent.example' },
    200,
  ],
  ['a program that uses another name', { host: 'mail.internal' }, 200],
])('POST /mcp from %s', async (_, given, status) => {
  const headers = { ...given, authorization: `Bearer ${ADMIN_KEY}`, 'content-type': 'application/json' }
  const sent = request(`${server.url}/mcp`, { method: 'POST', headers })
  const [response] = await once(sent.end('{"jsonrpc":"2.0","id":1,"method":"ping"}'), 'response')
  expect(response.resume().statusCode).toBe(status)
})
