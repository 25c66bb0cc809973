import { createServer } from 'node:http'
import { buffer } from 'node:stream/consumers'
import { TLSSocket } from 'node:tls'
import { createCertificate } from '@openagentemail/testkit/peers/certificate'
import { startTcpPeer } from '@openagentemail/testkit/peers/tcp-peer'
import { expect, onTestFinished, test, vi } from 'vitest'
import { createGuardedFetch } from './index.ts'

vi.setConfig({ testTimeout: 60_000 })

async function setUp(respond, resolve = async () => ['127.0.0.1']) {
  const http = createServer(respond)
  const peer = await startTcpPeer((socket) => http.emit('connection', socket))
  const guarded = createGuardedFetch({ resolve })
  onTestFinished(() => guarded.close().then(peer.stop))
  const fetch = (options = {}, host = 'hook.test') =>
    guarded.fetch(`http://${host}:${peer.port}/path?q=1`, { ...limits, ...options })
  return { peer, fetch, guarded }
}

const limits = { allowPrivate: true, timeoutMs: 30_000, maxBytes: 100 }

function endlessly(_request, response) {
  const timer = setInterval(() => response.write('0123456789'), 1)
  response.on('close', () => clearInterval(timer))
}

test('posts to the checked address, looked up once, and reuses the connection', async () => {
  const resolve = vi.fn(async () => ['127.0.0.1'])
  const { peer, fetch } = await setUp(async (request, response) => {
    const { method, url, headers } = request
    response.writeHead(201, { 'X-Seen': ['a', 'b'] })
    response.end(`${method} ${headers.host} ${url} ${headers['x-event']} ${await buffer(request)}`)
  }, resolve)
  const reply = await fetch({ method: 'POST', headers: { 'X-Event': 'ping' }, body: 'Grüße' })
  expect([reply.status, reply.headers.get('x-seen')]).toEqual([201, 'a, b'])
  expect(String(reply.body)).toBe(`POST hook.test:${peer.port} /path?q=1 ping Grüße`)
  await new Promise(setImmediate)
  await fetch()
  expect([resolve.mock.calls.length, peer.connections.total]).toEqual([1, 1])
})

test.each(['hook.test', '127.0.0.1'])('a pooled connection to %s serves no stricter caller', async (host) => {
  const respond = vi.fn((_request, response) => response.end())
  const { peer, fetch } = await setUp(respond)
  await fetch({}, host)
  await expect(fetch({ allowPrivate: false }, host)).rejects.toMatchObject({ reason: 'forbidden_address' })
  expect([respond.mock.calls.length, peer.connections.total]).toEqual([1, 1])
})

test('returns a redirect without following it', async () => {
  const { fetch } = await setUp((_request, response) => response.writeHead(307, { location: '/other' }).end())
  expect((await fetch()).status).toBe(307)
})

test('takes a reply of exactly the limit', async () => {
  const { fetch } = await setUp((_request, response) => response.end('x'.repeat(100)))
  expect((await fetch()).body).toHaveLength(100)
})

test('refuses or cuts an endless reply, and hangs up on it', async () => {
  const { peer, fetch } = await setUp(endlessly)
  await expect(fetch()).rejects.toMatchObject({ reason: 'too_large' })
  expect(String((await fetch({ maxBytes: 15, truncate: true })).body)).toBe('012345678901234')
  await expect.poll(() => peer.connections.open, { timeout: 20_000 }).toBe(0)
})

test.each([
  ['silence', () => {}, undefined],
  ['a trickling body', endlessly, undefined],
  ['a look-up that never ends', () => {}, () => new Promise(() => {})],
])('the time limit covers %s', async (_name, respond, resolve) => {
  const { fetch } = await setUp(respond, resolve)
  await expect(fetch({ timeoutMs: 100, maxBytes: 1e9 })).rejects.toMatchObject({ reason: 'timeout' })
})

test("an abort rejects with the caller's reason", async () => {
  const caller = new AbortController()
  const { fetch } = await setUp(() => caller.abort('shutting down'))
  await expect(fetch({ signal: caller.signal })).rejects.toBe('shutting down')
})

test('names a failed look-up and a dropped connection, without the path', async () => {
  const unknown = await setUp(endlessly, () => Promise.reject(new Error('no')))
  await expect(unknown.fetch()).rejects.toMatchObject({ reason: 'unresolvable' })
  const dropping = await setUp((request) => request.socket.destroy())
  const message = expect.not.stringContaining('/path')
  await expect(dropping.fetch()).rejects.toMatchObject({ reason: 'network', message })
})

test('checks certificates', async () => {
  const { cert, key } = await createCertificate()
  await using peer = await startTcpPeer((socket) =>
    new TLSSocket(socket, { isServer: true, cert, key }).on('error', () => {}),
  )
  const guarded = createGuardedFetch()
  const reply = guarded.fetch(`https://127.0.0.1:${peer.port}/`, limits)
  await expect(reply).rejects.toMatchObject({
    reason: 'network',
    message: expect.stringContaining('certificate'),
  })
  await guarded.close()
})
