import { type SettingValues, SetupError } from '@openagentemail/tool-schema'
import type { CAC } from 'cac'

export const PIPE = '-'

export function defineDataCommands(cli: CAC, env: SettingValues): void {
  /** The parser drops a lone dash. */
  function named(file: string | undefined): string {
    if (file !== undefined) return String(file)
    if (cli.rawArgs.includes(PIPE)) return PIPE
    throw new SetupError(`Name a file, or ${PIPE} for a pipe.`)
  }

  cli
    .command('backup [file]', 'Save everything to one archive, while the server runs or not (- for a pipe)')
    .option('--replace', 'Overwrite the file if it exists')
    .action(async (file, options) => (await import('./backup.ts')).backup(env, named(file), options))
  cli
    .command('restore [file]', 'Load an archive, with the server stopped (- for a pipe)')
    .option('--replace', 'Delete the data that is there')
    .option('--outbox <what>', 'send or hold the mail that was waiting to go')
    .action(async (file, options) => (await import('./restore.ts')).restore(env, named(file), options))
  cli
    .command('export <address> [file]', 'Save an inbox as an mbox file (- for a pipe)')
    .option('--replace', 'Overwrite the file if it exists')
    .action(async (address, file, options) =>
      (await import('./export.ts')).exportInbox(env, String(address), named(file), options),
    )
}
