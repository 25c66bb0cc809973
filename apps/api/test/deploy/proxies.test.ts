import { once } from 'node:events'
import { request as httpsRequest } from 'node:https'
import { createClient } from '@openagentemail/client'
import { deployFile } from '@openagentemail/testkit/deploy-files'
import { mcpHttp, mcpHttpWithHandshake } from '@openagentemail/testkit/interfaces'
import { freePort } from '@openagentemail/testkit/peers/free-port'
import { installed } from '@openagentemail/testkit/peers/installed'
import { startShippedCaddy, startShippedNginx } from '@openagentemail/testkit/peers/shipped-proxies'
import { allScopes } from '@openagentemail/tool-schema'
import { afterAll, beforeAll, describe, expect, test, vi } from 'vitest'
import { readServerSettings } from '../../src/settings.ts'
import { callTool, oauthClient, session } from '../owner.ts'
import { useServer } from '../use-server.ts'

// The proxies' certificates are made on the spot.
vi.stubEnv('NODE_TLS_REJECT_UNAUTHORIZED', '0')

test('nginx outlasts the longest wait that can be set', async () => {
  const [, seconds] = /proxy_read_timeout (\d+)s;/.exec(await deployFile('nginx.conf'))
  expect(() => readServerSettings({ MCP_MAX_WAIT_SECONDS: seconds })).toThrow('MCP_MAX_WAIT_SECONDS')
})

for (const [name, start] of Object.entries({ nginx: startShippedNginx, caddy: startShippedCaddy })) {
  describe.skipIf(!installed(name))(`behind the shipped ${name} config`, async () => {
    const port = await freePort()
    const url = `https://localhost:${port}`
    const server = useServer({
      env: {
        MCP_PUBLIC_URL: url,
        OAE_PUBLIC_EDGE: true,
        TRUST_PROXY_HEADERS: true,
        OAUTH_DYNAMIC_REGISTRATION: true,
      },
    })
    let proxy
    let edge
    beforeAll(async () => {
      proxy = await start({ port, upstream: new URL(server.url).host })
      // As a browser would ask.
      const request = (method, path, { token, body, headers } = {}) =>
        fetch(url + path, {
          method,
          redirect: 'manual',
          body: body && JSON.stringify(body),
          headers: {
            'content-type': 'application/json',
            origin: url,
            ...(token && { authorization: `Bearer ${token}` }),
            ...headers,
          },
        })
      edge = { url, env: server.env, request }
    })
    afterAll(() => proxy?.[Symbol.asyncDispose]())

    test('a client goes from its first 401 through OAuth to a tool call', async () => {
      const challenge = (await callTool(edge)).headers.get('www-authenticate')
      const resource = await (await fetch(/resource_metadata="(.+?)"/.exec(challenge)[1])).json()
      expect(resource).toMatchObject({ resource: `${url}/mcp`, authorization_servers: [url] })
      const metadata = await (await fetch(`${url}/.well-known/oauth-authorization-server`)).json()
      expect(metadata.token_endpoint).toBe(`${url}/oauth/token`)

      const app = await oauthClient(edge)
      const page = await fetch(`${metadata.authorization_endpoint}?${app.query()}`)
      expect([page.status, page.url]).toEqual([200, expect.stringContaining(`${url}/ui/`)])
      expect((await session(edge)).setCookie).toContain('Secure')
      const { address } = await server.identity({ scopes: allScopes })
      const { access_token } = await app.refresh((await app.connect(address)).refresh_token)

      await server.deliver(address, { subject: 'Through the proxy' })
      // The newer revision is refused unless its Mcp-* headers arrive.
      for (const { connect } of [mcpHttp, mcpHttpWithHandshake]) {
        await using agent = await connect(url, access_token)
        const { messages } = await agent.call('mail_list_messages', { address })
        expect(messages).toMatchObject([{ subject: 'Through the proxy' }])
      }
    })

    test('a mail wakes a parked wait, and comes down the event stream', async () => {
      const { address, token } = await server.identity()
      const client = createClient({ url, token })
      const wait = client.waitForMessage({ address, timeoutSec: 60 })
      const events = client.events()
      expect((await events.next()).value.type).toBe('ready')
      await server.deliver(address, { subject: 'Awaited' })
      expect(await wait).toMatchObject({ subject: 'Awaited' })
      expect((await events.next()).value).toMatchObject({ type: 'mail', data: { subject: 'Awaited' } })
      await events.return()
    })

    test('a body as large as the server takes gets through', async () => {
      const { token } = await server.identity()
      const body = JSON.stringify({ jsonrpc: '2.0', id: 1, method: 'ping' }).padEnd(70 * 2 ** 20)
      const headers = {
        authorization: `Bearer ${token}`,
        accept: 'application/json, text/event-stream',
        'content-type': 'application/json',
      }
      const response = await fetch(`${url}/mcp`, { method: 'POST', headers, body })
      expect(await response.json()).toMatchObject({ id: 1, result: {} })
    })

    test('the server sees the visitor’s address, whatever the visitor claims', async () => {
      const headers = { authorization: `Bearer ${server.env.API_KEYS}`, 'x-forwarded-for': '192.0.2.7' }
      const options = { method: 'POST', headers, family: 4, localAddress: '127.0.0.9' }
      const [response] = await once(httpsRequest(`${url}/v1/identities`, options).end('{}'), 'response')
      response.resume()
      const { events } = await server.admin.listAuditEvents({ limit: 1 })
      expect(events).toMatchObject([{ event: 'createIdentity', ip: '127.0.0.9' }])
    })

    test('a visitor gets neither metrics nor what /health tells this machine', async () => {
      const metrics = await edge.request('GET', '/metrics', { token: server.env.API_KEYS })
      expect(metrics.status).toBe(404)
      expect(metrics.headers.get('content-type') ?? '').not.toContain('json')
      expect(await (await edge.request('GET', '/health')).json()).toMatchObject({ accounts_file: '' })
    })
  })
}
