import fs from 'node:fs'
import { Readable } from 'node:stream'
import { readAccountSettings } from '@openagentemail/accounts/settings'
import { restoreBackup } from '@openagentemail/core'
import { type SettingValues, SetupError } from '@openagentemail/tool-schema'
import { backupFiles } from '../../backup-files.ts'
import { withAccountsFile } from '../../settings.ts'
import { identitySettings } from '../with-server.ts'
import { PIPE } from './commands.ts'
import { withProgress } from './progress.ts'

function read(file: string): AsyncIterable<Uint8Array> {
  if (file === PIPE) {
    if (process.stdin.isTTY) throw new SetupError('Pipe a backup into this, or name a file.')
    return withProgress(process.stdin, 'Read')
  }
  try {
    const descriptor = fs.openSync(file, 'r')
    const stats = fs.fstatSync(descriptor)
    if (stats.isDirectory()) throw new Error('it is a folder')
    return withProgress(fs.createReadStream(file, { fd: descriptor }), 'Read', stats.size)
  } catch (error) {
    throw new SetupError(`${file} cannot be read: ${(error as Error).message}`)
  }
}

export async function restore(
  env: SettingValues,
  file: string,
  { replace, outbox }: { replace?: boolean; outbox?: string },
): Promise<void> {
  if (outbox !== undefined && outbox !== 'send' && outbox !== 'hold')
    throw new SetupError('--outbox must be send or hold.')
  const files = backupFiles(identitySettings(env), readAccountSettings(withAccountsFile(env)))
  const archive = Readable.from(read(file), { objectMode: false })
  const { takenAt, rows, held, skipped } = await restoreBackup(archive, {
    settings: env,
    files,
    replace,
    outbox,
  })
  console.error(`Restored the backup of ${takenAt} (${rows} rows). Start the server.`)
  if (skipped.length > 0) console.error(`Left out, as they have no place here: ${skipped.join(', ')}.`)
  if (held > 0) {
    console.error(
      `Mails that were waiting to go, and are held as they may have gone since: ${held}. ` +
        'To send them, restore again with --replace --outbox send.',
    )
  }
}
