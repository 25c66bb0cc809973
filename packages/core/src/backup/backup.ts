import type { Readable } from 'node:stream'
import { promisify } from 'node:util'
import { constants, createGzip } from 'node:zlib'
import { ApiError } from '@openagentemail/tool-schema'
import type { Context } from '../context.ts'
import { type Entry, FORMAT, FORMAT_VERSION, type Header } from './archive.ts'
import { readSequences } from './catalogue.ts'
import { type FilePaths, readFiles } from './files.ts'
import { withSnapshot } from './snapshot.ts'

/** The archive, made as fast as it is read. Destroy the stream to give up. */
export type Backup = (files?: FilePaths) => Promise<Readable>

export function createBackups({ db, now }: Pick<Context, 'db' | 'now'>, live = true): Backup {
  let running = false

  return async (paths = {}) => {
    if (running) {
      throw new ApiError('unavailable', 'Another backup is being taken. Try again when it has ended.', {
        retryAfterSec: 60,
      })
    }
    const files = readFiles(paths)
    const archive = createGzip({ level: constants.Z_BEST_SPEED, chunkSize: 2 ** 18 })
    // A write that is waiting for the reader is never called back once the stream is destroyed.
    let abandon = (_error: Error): void => {}
    archive.once('close', () => abandon(new Error('The reader has gone.')))
    // A failure reaches the reader when it reads, even one that starts late.
    archive.on('error', () => {})
    const send = promisify((line: string, done: (error?: Error | null) => void) => {
      abandon = done
      archive.write(line, done)
    })
    const write = (line: Header | Entry): Promise<unknown> => send(`${JSON.stringify(line)}\n`)

    running = true
    const takenAt = now().toISOString()
    withSnapshot(db, async ({ migrations, tables, rows: rowsOf }) => {
      await write({ format: FORMAT, version: FORMAT_VERSION, migrations, takenAt, live, files })
      let totalRows = 0
      for (const table of tables) {
        const columns = table.columns.map(({ name }) => name)
        for await (const rows of rowsOf(table)) {
          totalRows += rows.length
          await write({ table: table.name, columns, rows })
        }
      }
      await write({ totalRows, sequences: await readSequences(db) })
    })
      .finally(() => {
        running = false
      })
      .then(
        () => archive.end(),
        (error: Error) => archive.destroy(error),
      )
    return archive
  }
}
