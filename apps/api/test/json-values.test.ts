import { expect, test } from 'vitest'
import { useServer } from './use-server.ts'

const server = useServer()

async function finishWith(result, body = '') {
  const [boss, worker] = [await server.identity(), await server.identity()]
  const { id } = await boss.client.createTask({ to: worker.address, subject: 'Count', body: 'Please.' })
  const response = await server.request('POST', `/v1/tasks/${id}/state`, {
    token: worker.token,
    body: `{"state":"completed","body":${JSON.stringify(body)},"result":${result}}`,
  })
  return [response.status, await response.text()]
}

test.each([
  ['wide', `[${'{},'.repeat(600_000)}{}]`],
  ['deep', '['.repeat(1_000_001)],
])(
  'a body too %s to parse cheaply is refused first, even after a string that ends in a backslash',
  async (_, json) => {
    expect(await finishWith(json, 'C:\\')).toEqual([413, expect.stringContaining('1000000 JSON values')])
  },
)

test('the largest result passes, and nothing in a string is counted', async () => {
  const [status] = await finishWith(`[${'0,'.repeat(499_998)}0]`, `"${',[{'.repeat(300_000)}`)
  expect(status).toBe(200)
})
