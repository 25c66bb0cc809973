import fs from 'node:fs'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { expect, test, vi } from 'vitest'
import { temporaryFolder } from '../../test/setup.ts'
import { lockFile } from './file-lock.ts'

test('the lock of a killed process is taken over by one editor at a time', async () => {
  const file = join(temporaryFolder(), 'accounts.json')
  fs.mkdirSync(`${file}.lock`)
  fs.utimesSync(`${file}.lock`, 0, 0)
  // Each removal comes later than the last, so a second editor that found the lock stale would remove the first's.
  const { rmdir } = fs
  let removals = 0
  vi.spyOn(fs, 'rmdir').mockImplementation((...args) => setTimeout(() => rmdir(...args), 20 * ++removals))

  let [holders, mostAtOnce] = [0, 0]
  async function edit() {
    const unlock = await lockFile(file)
    mostAtOnce = Math.max(mostAtOnce, ++holders)
    await sleep(100)
    holders--
    await unlock()
  }
  await Promise.all([edit(), edit(), edit()])
  expect(removals).toBeGreaterThan(0)
  expect(mostAtOnce).toBe(1)
})
