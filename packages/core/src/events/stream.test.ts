import { embedded } from '@openagentemail/testkit/storage'
import { expect, test } from 'vitest'
import { useCore } from '../../test/open-test-core.ts'

const world = useCore(embedded)

test('a slow reader is sent nothing until it is ready, and a quiet stream gets a heartbeat', async () => {
  const { address, token } = await world.identity()
  const leaving = new AbortController()
  const batches = []
  let drain
  const stream = world.core.events(
    {},
    {
      signal: leaving.signal,
      authenticate: () => world.core.authenticate(token),
      async send(events) {
        batches.push(events.map(({ type }) => type))
        if (batches.length === 1) await new Promise((resolve) => (drain = resolve))
        if (events.length === 0) leaving.abort()
      },
    },
  )
  await expect.poll(() => batches, { timeout: 20_000 }).toHaveLength(1)
  await world.deliver(address)
  await world.deliver(address)
  drain()
  await expect(stream).rejects.toMatchObject({ code: 'client_disconnected' })
  expect(batches).toEqual([['ready'], ['mail', 'mail'], []])
}, 90_000)
