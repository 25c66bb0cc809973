import { type ChildProcess, spawn } from 'node:child_process'
import { once } from 'node:events'
import { fileURLToPath } from 'node:url'

export const SERVER_BIN: string = fileURLToPath(new URL('../../../apps/api/dist/index.js', import.meta.url))

export type Env = Record<string, string | number | boolean | undefined>

export interface Program {
  child: ChildProcess
  stdout: string
  stderr: string
  /** The exit status, or null after a signal. */
  exited: Promise<number | null>
}

/** Starts the built server or CLI with only these settings, whatever the test's own environment holds. */
export function launch(env: Env, args: string[] = [], wrapper: string[] = [], bin = SERVER_BIN): Program {
  const given = Object.entries(env).flatMap(([name, value]) =>
    value === undefined ? [] : [[name, String(value)]],
  )
  const [command = '', ...rest] = [...wrapper, process.execPath, bin, ...args]
  const child = spawn(command, rest, { env: { PATH: process.env.PATH, ...Object.fromEntries(given) } })
  const endWithUs = (): boolean => child.kill('SIGKILL')
  process.once('exit', endWithUs)
  const exited = once(child, 'close').then(([status]) => {
    process.off('exit', endWithUs)
    return status as number | null
  })
  const program = { child, stdout: '', stderr: '', exited }
  for (const name of ['stdout', 'stderr'] as const) {
    child[name].setEncoding('utf8').on('data', (text: string) => {
      program[name] += text
    })
  }
  return program
}

/** Runs a command to its end. */
export async function runCli(
  env: Env,
  ...args: string[]
): Promise<{ status: number | null; stdout: string; stderr: string }> {
  const program = launch(env, args)
  const status = await program.exited
  return { status, stdout: program.stdout, stderr: program.stderr }
}
