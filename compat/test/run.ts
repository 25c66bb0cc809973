import { execFile } from 'node:child_process'
import { fileURLToPath } from 'node:url'

/** Runs gate.ts or record.ts as its npm script does, on the server that is already built. */
export function run(script: string, args: string[] = [], env: object = {}) {
  const file = fileURLToPath(new URL(`../src/${script}.ts`, import.meta.url))
  const options = { env: { PATH: process.env.PATH, ...env } }
  return new Promise<{ status: unknown; lines: string[]; stderr: string }>((resolve) => {
    execFile(process.execPath, [file, ...args], options, (error, stdout, stderr) =>
      resolve({ status: error?.code ?? 0, lines: stdout.trim().split('\n'), stderr }),
    )
  })
}

export const marked = (lines: string[], mark: string) =>
  lines.filter((line) => line.startsWith(mark)).map((line) => line.slice(mark.length).trim())
