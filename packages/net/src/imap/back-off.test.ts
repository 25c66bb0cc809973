import { expect, test } from 'vitest'
import { createBackOff } from './index.ts'

test('doubles up to the limit, and starts again after a reset', () => {
  const backOff = createBackOff({ firstMs: 100, maxMs: 500, random: () => 0 })
  const delays = Array.from({ length: 2000 }, backOff.next)
  expect([...delays.slice(0, 4), delays.at(-1)]).toEqual([100, 200, 400, 500, 500])
  backOff.reset()
  expect(backOff.next()).toBe(100)
})

test('chance shortens a delay by half at most', () => {
  expect(createBackOff({ firstMs: 100, random: () => 1 }).next()).toBe(50)
})

test('an abort ends the wait quietly', async () => {
  const stop = new AbortController()
  const waiting = createBackOff({ firstMs: 1e9, maxMs: 1e9 }).wait(stop.signal)
  stop.abort()
  await expect(waiting).resolves.toBeUndefined()
})
