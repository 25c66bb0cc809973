// Keeps the benchmark's cases working. Every suite checks its own answers, and no time is asserted.
import { fileURLToPath } from 'node:url'
import { readCommandLine } from '@openagentemail/testkit/bench/command-line'
import { advantage } from '@openagentemail/testkit/bench/comparison'
import { SUITES } from '@openagentemail/testkit/bench/suites'
import { run } from '@openagentemail/testkit/peers/daemon'
import { installed } from '@openagentemail/testkit/peers/installed'
import { expect, test } from 'vitest'

const MAIN = fileURLToPath(new URL('../../../packages/testkit/src/bench/main.ts', import.meta.url))
const ONLY = { standard: ['--only=ingest,recall'], growth: ['--only=big-inbox'] }

for (const [name, { needs = [] }] of Object.entries(SUITES)) {
  test.skipIf(!installed(...needs))(`the suite ${name} runs`, { timeout: 240_000 }, async () => {
    const engines = installed('mailpit') ? 'embedded,mailpit' : 'embedded'
    const args = [name, '--scale=0.001', `--engine=${engines}`, ...(ONLY[name] ?? [])]
    const { stdout, code = 0 } = await run(process.execPath, [MAIN, ...args]).catch((failed) => failed)
    expect(code, stdout).toBe(0)
    expect(stdout).toContain('| --- |')
    expect(stdout).not.toMatch(/NaN|∞|Infinity|undefined/)
  })
}

test.each([
  ['list.reqPerSec', 2],
  ['ingest, mails/s', 2],
  ['wake.p99Ms', 0.5],
  ['first start, ms', 0.5],
  ['peak memory, MB', 0.5],
  ['waiters.woken', undefined],
])('twice the %s is %s times as good', (name, expected) => {
  expect(advantage(name, { [name]: 20 }, { [name]: 10 })).toBe(expected)
})

test.each([
  ['lists', /no suite "lists"/],
  ['--engine sqlite', /no engine "sqlite"/],
  ['--scale 0', /above 0/],
  ['waits --only list', /does not take --only/],
])('the command line "%s" is refused', (line, reason) => {
  expect(() => readCommandLine(line.split(' '))).toThrow(reason)
})
