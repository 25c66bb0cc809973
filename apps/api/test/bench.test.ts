// Keeps the benchmark's cases working. Every suite checks its own answers, and no time is asserted.
import { readCommandLine } from '@openagentemail/testkit/bench/command-line'
import { advantage } from '@openagentemail/testkit/bench/comparison'
import { toMarkdown } from '@openagentemail/testkit/bench/markdown'
import { SUITES } from '@openagentemail/testkit/bench/suites'
import { installed } from '@openagentemail/testkit/peers/installed'
import { embedded } from '@openagentemail/testkit/storage'
import { expect, test } from 'vitest'

const ONLY = { standard: ['ingest', 'recall'], growth: ['big-inbox'] }

for (const [name, { run, needs = [] }] of Object.entries(SUITES)) {
  test.skipIf(!installed(...needs))(
    `the suite ${name} gets right answers`,
    { timeout: 240_000 },
    async () => {
      const mailpit = installed('mailpit')
      const tables = await run({ engines: [embedded], mailpit, scale: 0.001, only: ONLY[name], blackBox: {} })
      expect(tables.flatMap(({ failures = [] }) => failures)).toEqual([])
      expect(tables[0].rows).not.toEqual([])
      expect(tables.map(toMarkdown).join()).not.toMatch(/NaN|Infinity|undefined/)
    },
  )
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
