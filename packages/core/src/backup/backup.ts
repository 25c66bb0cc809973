import { once } from 'node:events'
import type { Readable } from 'node:stream'
import { constants, createGzip } from 'node:zlib'
import { ApiError } from '@openagentemail/tool-schema'
import type { Context } from '../context.ts'
import { withAdminKey } from './admin-key.ts'
import { type Entry, FORMAT, FORMAT_VERSION, type Header } from './archive.ts'
import { readSequences } from './catalogue.ts'
import { type FilePaths, readFiles } from './files.ts'
import { withSnapshot } from './snapshot.ts'

// So that the database reads the next rows while these are compressed.
const GZIP = { level: constants.Z_BEST_SPEED, chunkSize: 2 ** 18, writableHighWaterMark: 2 ** 22 }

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
    const onDisk = readFiles(paths)
    const archive = createGzip(GZIP)
    const reader = new AbortController()
    archive.once('close', () => reader.abort())
    // A failure reaches the reader when it reads, even one that starts late.
    archive.on('error', () => {})
    async function write(line: Header | Entry): Promise<void> {
      if (!archive.write(`${JSON.stringify(line)}\n`)) await once(archive, 'drain', { signal: reader.signal })
    }

    running = true
    const takenAt = now().toISOString()
    withSnapshot(db, async ({ migrations, tables, rows: rowsOf }) => {
      // A database of an older version is backed up as it is, and may not have that table.
      const files = tables.some(({ name }) => name === 'records') ? await withAdminKey(db, onDisk) : onDisk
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
