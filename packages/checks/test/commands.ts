import { execFile } from 'node:child_process'
import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { promisify } from 'node:util'
import { afterAll } from 'vitest'

export const ROOT = fileURLToPath(new URL('../../..', import.meta.url))

/** Gives standard output. A failure's message has all that was printed. */
export async function run(cwd, command, args, env = {}) {
  // NODE_PATH would let an installed package find its missing dependencies in this checkout.
  const options = { cwd, env: { ...process.env, NODE_PATH: undefined, ...env }, maxBuffer: 2 ** 26 }
  const { stdout } = await promisify(execFile)(command, args, options).catch((error) => {
    throw new Error(`${error.message}\n${error.stdout}`)
  })
  return stdout
}

/** An empty folder outside the checkout, removed after the suite. */
export function useFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'openagentemail-check-'))
  afterAll(() => rmSync(folder, { recursive: true }))
  return folder
}
