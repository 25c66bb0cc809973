import { once } from 'node:events'
import { request } from 'node:http'
import { ADMIN_KEY } from '@openagentemail/testkit/server'
import { agentOperations } from '@openagentemail/tool-schema'
import { describe, expect, test } from 'vitest'
import { useServer } from './use-server.ts'

const answer = async (response) => [response.status, await response.json()]

describe('with default settings', () => {
  const server = useServer({ env: { MCP_MAX_WAIT_SECONDS: 1 } })
  const asAdmin = (method, path, body, headers) =>
    server.request(method, path, { token: ADMIN_KEY, body, headers })

  test('creating an identity takes an empty body, and answers 201', async () => {
    expect(await answer(await asAdmin('POST', '/v1/identities'))).toEqual([
      201,
      { address: expect.any(String), token: expect.any(String), pushContentTier: 1 },
    ])
  })

  test('a body with a byte order mark reads the same', async () => {
    expect((await asAdmin('POST', '/v1/identities', '\ufeff{"localpart":"bom"}\r\n')).status).toBe(201)
  })

  test('a wrong token gets a bare 401', async () => {
    expect(await answer(await server.request('GET', '/v1/identities', { token: 'oa_x' }))).toEqual([
      401,
      { error: 'unauthorized' },
    ])
  })

  test.each([
    ['POST', '/v1/identities', '{', 400, 'invalid_json', /must be JSON/],
    ['POST', '/v1/identities', '[]', 400, 'invalid_request', /JSON object/],
    ['POST', '/v1/identities', { localpart: 'No Spaces' }, 400, 'invalid_request', /^localpart: must be/],
    ['POST', '/v1/identities', { name: 'a\u0000b' }, 400, 'invalid_request', /^name: must not contain NUL/],
    [
      'POST',
      '/v1/identities',
      { name: 'a\r\nBcc: x@y.example' },
      400,
      'invalid_request',
      /^name: must be one line/,
    ],
    ['POST', '/v1/identities', { colour: 'red' }, 400, 'invalid_request', /^colour: is not a known field/],
    ['GET', '/v1/messages', undefined, 400, 'invalid_request', /^address: is required/],
    ['GET', '/v1/messages?address=a@agents.test&limit=ten', undefined, 400, 'invalid_request', /^limit:/],
    [
      'GET',
      '/v1/messages?address=nobody@agents.test',
      undefined,
      404,
      'not_found',
      /No identity has the address/,
    ],
    ['DELETE', '/v1/identities/%00@agents.test', undefined, 400, 'invalid_request', /^address:/],
    ['POST', '/v1/send', { idempotencyKey: 'k' }, 400, 'invalid_request', /Idempotency-Key header/],
    ['GET', '/v1/nothing', undefined, 404, 'not_found', /openapi/],
  ])('%s %s with %j is refused, and changes nothing', async (method, path, body, status, error, message) => {
    const before = await server.admin.listIdentities()
    expect(await answer(await asAdmin(method, path, body))).toMatchObject([
      status,
      { error, message: expect.stringMatching(message) },
    ])
    expect(await server.admin.listIdentities()).toEqual(before)
  })

  test('a body past the limit is refused before it is sent', async () => {
    const headers = { authorization: `Bearer ${ADMIN_KEY}`, 'content-length': 200_000_000 }
    const upload = request(`${server.url}/v1/send`, { method: 'POST', headers })
    upload.write('{')
    const response = await new Promise((resolve) => upload.on('response', resolve).on('error', () => {}))
    upload.destroy()
    expect(response.statusCode).toBe(413)
  })

  test('a client that asks to close the connection can finish sending, and reads that refusal', async () => {
    const headers = { authorization: `Bearer ${ADMIN_KEY}`, connection: 'close' }
    const upload = request(`${server.url}/v1/send`, { method: 'POST', headers }).end(
      Buffer.alloc(100_000_000),
    )
    const [[response]] = await Promise.all([once(upload, 'response'), once(upload, 'finish')])
    expect(response.resume().statusCode).toBe(413)
  })

  test('a wait is cut to the server’s limit, in the header and the body', async () => {
    const { address } = await server.identity()
    const response = await asAdmin('POST', '/v1/messages/wait', { address, timeoutSec: 600, ignored: true })
    expect(response.headers.get('x-oae-wait-timeout-sec')).toBe('1')
    expect(await answer(response)).toMatchObject([408, { error: 'timeout', timeoutSec: 1 }])
  })

  test('a replayed send says so in a header, and a blank key is no key', async () => {
    const { address } = await server.identity()
    const body = { from: address, to: address, subject: 'Hi', text: '' }
    const replayed = async (key) =>
      (await asAdmin('POST', '/v1/send', body, { 'Idempotency-Key': key })).headers.get('idempotent-replayed')
    expect([await replayed('k'), await replayed('k'), await replayed(' '), await replayed(' ')]).toEqual([
      null,
      'true',
      null,
      null,
    ])
  })

  test('an attachment downloads under its own name, and cannot run in a browser', async () => {
    const { address, token, client } = await server.identity()
    const attachment = {
      filename: "Größe (1)'s.html",
      contentType: 'text/html',
      content: Buffer.from('<script>alert(1)</script>'),
    }
    await server.deliver(address, { attachment })
    const { id } = await client.waitForMessage({ address })
    expect(await client.downloadAttachment({ address, id, index: 0 })).toEqual({
      ...attachment,
      content: new Uint8Array(attachment.content),
    })
    const { headers } = await server.request('GET', `/v1/messages/${id}/attachments/0?address=${address}`, {
      token,
    })
    expect(headers.get('content-disposition')).toMatch(/^attachment;/)
    expect(headers.get('content-security-policy')).toContain('sandbox')
  })

  test('the audit log holds changes and refusals, and no secret or content', async () => {
    const { address, token, client } = await server.identity()
    await client.sendMessage({ from: address, to: address, subject: 'Private subject', text: 'Private text' })
    await client.listMessages({ address })
    await client.listMessages({ address: 'other@agents.test' }).catch(() => {})
    const { events } = await server.admin.listAuditEvents({ limit: 3 })
    expect(events).toMatchObject([
      {
        event: 'listMessages',
        outcome: 'denied',
        actor: address,
        address: 'other@agents.test',
        ip: '127.0.0.1',
      },
      { event: 'sendMessage', outcome: 'ok', address },
      { event: 'createIdentity', outcome: 'ok', actor: 'admin', address },
    ])
    expect(JSON.stringify(events) + server.program.stdout + server.program.stderr).not.toMatch(
      new RegExp(`Private|${token}|${ADMIN_KEY}`),
    )
  })

  test('the OpenAPI document describes every agent operation', async () => {
    const { paths } = await (await server.request('GET', '/openapi.json')).json()
    const described = Object.values(paths).flatMap((methods) =>
      Object.values(methods).map(({ operationId }) => operationId),
    )
    expect(described).toEqual(expect.arrayContaining([...agentOperations.map(({ name }) => name), 'whoAmI']))
    expect(paths['/v1/events'].get.responses[200].content).toHaveProperty(['text/event-stream'])
    expect(paths['/v1/send'].post.parameters).toMatchObject([{ name: 'Idempotency-Key', in: 'header' }])
    expect(
      paths['/v1/messages/{id}/seen'].post.requestBody.content['application/json'].schema.required,
    ).toEqual(['address'])
  })
})

describe('with low limits', () => {
  const server = useServer({
    env: { REST_RATE_PER_MIN: 4, MCP_PREAUTH_RATE_PER_MIN: 2, TRUST_PROXY_HEADERS: true },
  })

  test('each token has its own allowance, and one entry in the audit log', async () => {
    const [busy, calm] = [await server.identity(), await server.identity()]
    const list = ({ address, token }) => server.request('GET', `/v1/messages?address=${address}`, { token })
    const responses = await Promise.all(Array.from({ length: 7 }, () => list(busy)))
    expect(responses.map(({ status }) => status).sort()).toEqual([200, 200, 200, 200, 429, 429, 429])
    const limited = responses.find(({ status }) => status === 429)
    expect((await limited.json()).retryAfterSec).toBe(Number(limited.headers.get('retry-after')))
    expect((await list(calm)).status).toBe(200)
    expect((await server.admin.listAuditEvents({ event: 'listMessages' })).events).toMatchObject([
      { outcome: 'rate_limited' },
    ])
  })

  test('failed sign-ins are limited by the address that the proxy saw', async () => {
    const attempt = async (forwarded) =>
      (await server.request('POST', '/mcp', { headers: { 'x-forwarded-for': forwarded } })).status
    const statuses = []
    for (const claimed of [1, 2, 3]) statuses.push(await attempt(`192.0.2.${claimed}, 198.51.100.7`))
    expect([...statuses, await attempt('198.51.100.8')]).toEqual([401, 401, 429, 401])
  })
})
