import { MailServerError } from '@openagentemail/net/imap'
import { expect, test, vi } from 'vitest'
import { createPool } from './pool.ts'

const lost = () => new MailServerError('unreachable', 'The connection dropped.')

function poolOfConnections() {
  async function connect() {
    const client = { usable: true, close: () => Object.assign(client, { usable: false }) }
    return client
  }
  return createPool(connect, (error) => error)
}

test('a read that loses a new connection is tried once more, and no further', async () => {
  const once = vi.fn().mockRejectedValueOnce(lost()).mockResolvedValue('read')
  expect(await poolOfConnections().use(once)).toBe('read')

  const always = vi.fn().mockRejectedValue(lost())
  await expect(poolOfConnections().use(always)).rejects.toThrow('dropped')
  expect(always).toHaveBeenCalledTimes(2)
})

test('a change that loses its connection is never repeated', async () => {
  const change = vi.fn(async ({ changing }) => {
    changing()
    throw lost()
  })
  await expect(poolOfConnections().use(change)).rejects.toThrow('dropped')
  expect(change).toHaveBeenCalledTimes(1)
})
