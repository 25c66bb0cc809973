import { mkdirSync, utimesSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { expect, test } from 'vitest'
import { temporaryFolder } from '../../test/setup.ts'
import { lockFile } from './file-lock.ts'

test('the lock of a killed process is taken over by one editor at a time', async () => {
  let mostAtOnce = 0
  for (let round = 0; round < 10; round++) {
    const file = join(temporaryFolder(), 'accounts.json')
    mkdirSync(`${file}.lock`)
    utimesSync(`${file}.lock`, 0, 0)
    let holders = 0
    const edit = async () => {
      const unlock = await lockFile(file)
      mostAtOnce = Math.max(mostAtOnce, ++holders)
      await sleep(5)
      holders--
      await unlock()
    }
    await Promise.all(Array.from({ length: 8 }, edit))
  }
  expect(mostAtOnce).toBe(1)
})
