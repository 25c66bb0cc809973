// The scenarios that the speed targets are stated against.
import assert from 'node:assert/strict'
import { fileURLToPath } from 'node:url'
import { run } from '../peers/daemon.ts'
import { compare, type Measure } from './comparison.ts'
import { type Options, type Suite, scaled } from './suite.ts'

const BLACK_BOX = fileURLToPath(new URL('./black-box.mjs', import.meta.url))
const SHOWN = /(PerSec|p50Ms|p99Ms|percent|woken)$/

function flatten(results: object, prefix = ''): Array<[string, number | string]> {
  return Object.entries(results).flatMap(([name, value]) =>
    value && typeof value === 'object' ? flatten(value, `${prefix}${name}.`) : [[prefix + name, value]],
  )
}

export function blackBox(options: Options, messages: number | string): Measure {
  const flags = { seconds: scaled(options, 5), ...options.blackBox, messages, only: options.only }
  const args = Object.entries(flags).flatMap(([name, value]) => (value ? `--${name}=${value}` : []))
  return async (target, figures) => {
    const { stdout } = await run(process.execPath, [BLACK_BOX, ...target.args, '--json', ...args]).catch(
      (failed: { stdout: string; stderr: string }) => {
        if (!failed.stdout) throw new Error(failed.stderr)
        return failed
      },
    )
    const results = flatten(JSON.parse(stdout).results)
    Object.assign(figures, Object.fromEntries(results.filter(([name]) => SHOWN.test(name))))
    const failures = results.filter(([name]) => /\.(failed|firstFailure)$/.test(name))
    assert.ok(failures.length === 0, failures.map((failure) => failure.join(': ')).join('; '))
  }
}

export const standard: Suite = (options) => {
  const messages = options.blackBox.messages ?? scaled(options, 1000)
  return compare(`The standard scenarios, ${messages} messages`, options, blackBox(options, messages))
}
