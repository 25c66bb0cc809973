import { expect, test } from 'vitest'
import { freePort } from './free-port.ts'

test('no port is given twice, though nothing listens on it yet', async () => {
  const ports = new Set()
  for (let given = 0; given < 600; given++) ports.add(await freePort())
  expect(ports.size).toBe(600)
})
