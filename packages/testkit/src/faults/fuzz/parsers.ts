import { fork } from 'node:child_process'
import { once } from 'node:events'
import { finding, type Part } from '../part.ts'
import type { Progress } from './fuzz-process.ts'

const HANG_MS = 90_000

export const fuzzParsers: Part = async ({ seed, fuzzCases }) => [
  await finding('Fuzzed parsers', async () => {
    const child = fork(new URL('./fuzz-process.ts', import.meta.url), [String(seed), String(fuzzCases)])
    const end = (): boolean => child.kill('SIGKILL')
    process.once('exit', end)
    const watchdog = setTimeout(end, HANG_MS)
    const problems: string[] = []
    let [last, inputs] = ['Loading', 0]
    child.on('message', ({ at, problem }: Progress) => {
      watchdog.refresh()
      last = at
      if (!problem) return void inputs++
      // At once, for the sake of a long run.
      console.error(`${at}: ${problem}`)
      problems.push(at)
    })
    const [status] = await once(child, 'close')
    clearTimeout(watchdog)
    if (status !== 0) problems.unshift(`${last}: hung or crashed`)
    return { figures: `${inputs} inputs`, problems }
  }),
]
