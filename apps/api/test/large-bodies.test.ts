import { request } from 'node:http'
import { expect, test, vi } from 'vitest'
import { useServer } from './use-server.ts'

const MB = 2 ** 20
// The largest body is then 16 MB.
const server = useServer({ env: { MAX_MESSAGE_BYTES: MB } })

test('large bodies share a budget, which small ones pass by and a dropped upload gives back', async () => {
  const { address, token } = await server.identity()
  const wait = (megabytes) =>
    server.request('POST', '/v1/messages/wait', {
      token,
      body: `{"address":"${address}","afterId":"1"}${' '.repeat(megabytes * MB)}`,
    })
  const stalled = [1, 2].map(() =>
    request(`${server.url}/v1/send`, { method: 'POST', headers: { authorization: `Bearer ${token}` } }),
  )
  for (const upload of stalled)
    await new Promise((written) => upload.on('error', () => {}).write(Buffer.alloc(15 * MB, ' '), written))

  const refused = await wait(15)
  expect([refused.status, refused.headers.get('retry-after')]).toEqual([503, '5'])
  expect((await wait(0)).status).toBe(404)
  stalled[0].destroy()
  await vi.waitFor(async () => expect((await wait(15)).status).toBe(404), 30_000)
  expect((await wait(15)).status).toBe(404)
  stalled[1].destroy()
})
