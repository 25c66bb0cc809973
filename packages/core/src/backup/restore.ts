import type { Readable } from 'node:stream'
import type { SettingValues } from '@openagentemail/tool-schema'
import type { Database } from '../database/database.ts'
import { DatabaseError } from '../database/errors.ts'
import { migrate, readMigrations } from '../database/migrate.ts'
import { UNFINISHED_RESTORE } from '../database/open.ts'
import { readCoreSettings } from '../settings.ts'
import { placeAdminKey } from './admin-key.ts'
import { damaged, openArchive, refusal, tooNew } from './archive.ts'
import { dropEverything, listTables, quoted, readSequences } from './catalogue.ts'
import { type FilePaths, stageFiles } from './files.ts'
import { deleteLeftovers } from './leftovers.ts'
import { loadRows } from './load.ts'
import { isServed, recordCommand, withIdleDatabase } from './offline.ts'
import { holdOutbox } from './outbox.ts'

// More than any server gives out. At this rate, cursors last three thousand years.
const IDS_PER_MS = 10

export interface RestoreOptions {
  settings: SettingValues
  files?: FilePaths
  /** Overwrite what is there. */
  replace?: boolean
  /** By default held if a server was running when the backup was taken, as that one went on to send it. */
  outbox?: 'send' | 'hold'
}

export interface Restored {
  takenAt: string
  rows: number
  /** Mail that may have gone already, and will not be sent by itself. */
  held: number
  /** Tables and files that have no place here. */
  skipped: string[]
}

async function requireRoom(db: Database, replace: boolean): Promise<void> {
  if (await isServed(db)) throw refusal('A server is using this database. Stop every one first.')
  const tables = await listTables(db)
  if (tables.length === 0 || tables.some(({ name }) => name === UNFINISHED_RESTORE)) return
  const ledger = tables.find(({ name }) => name === 'migrations')
  if (String(ledger?.columns.map(({ name }) => name)) !== 'number,hash')
    throw refusal('This database holds another program’s tables. Give OpenAgentEmail one of its own.')
  if (!replace)
    throw refusal('There is data here already. Add --replace to delete it, or restore into an empty place.')
}

/** The old server gave out ids after the backup, and clients still hold them, so numbering leaps past those. */
async function resumeSequences(
  db: Database,
  archived: Record<string, number>,
  replaced: Record<string, number>,
  ageMs: number,
): Promise<void> {
  for (const [name, first] of Object.entries(await readSequences(db))) {
    await db.query(
      `select setval(seqrelid, greatest($2::int8 + case when seqtypid = 'int8'::regtype then $3::int8 else 0 end, $4::int8))
       from pg_sequence where seqrelid = $1::text::regclass`,
      [
        `public.${quoted(name)}`,
        archived[name] ?? first,
        Math.max(ageMs, 0) * IDS_PER_MS,
        replaced[name] ?? 0,
      ],
    )
  }
}

function explained(error: unknown): unknown {
  if (!(error instanceof DatabaseError)) return error
  // Classes 22 and 23: a value or row that cannot be. The message may quote it.
  if (/^2[23]/.test(error.code)) return damaged(`the database refuses a row, with code ${error.code}`)
  return refusal(`The database did not take the backup: ${error.message}.`)
}

/** All or nothing, into a database that no server is using. */
export async function restoreBackup(archive: Readable, options: RestoreOptions): Promise<Restored> {
  const { settings, files: paths = {}, replace = false } = options
  const { entries, migrations, takenAt, live, files } = await openArchive(archive)
  if (migrations > readMigrations().length) throw tooNew()
  const { outbox = live ? 'hold' : 'send' } = options

  return withIdleDatabase(settings, async (db) => {
    await requireRoom(db, replace)
    if (!db.shared) await deleteLeftovers(db, readCoreSettings(settings).DATA_DIR)
    const staged = stageFiles(files, paths, replace)
    const restored = await db
      .transaction(async () => {
        // The archive may come down a slow pipe, and one statement checks a whole table.
        await db.query('set local idle_in_transaction_session_timeout = 0')
        await db.query('set local statement_timeout = 0')
        await db.lock('migrations')
        await requireRoom(db, replace)
        const replaced = await readSequences(db)
        await dropEverything(db)
        await migrate(db, migrations)
        const { rows, sequences, skipped } = await loadRows(db, entries)
        await resumeSequences(db, sequences, replaced, Date.now() - Date.parse(takenAt))
        await migrate(db)
        await placeAdminKey(db, files)
        const held = outbox === 'hold' ? await holdOutbox(db, new Date()) : 0
        await db.query(`create table ${UNFINISHED_RESTORE} ()`)
        return {
          takenAt,
          rows,
          held,
          skipped: [...skipped, ...Object.keys(files).filter((name) => !paths[name])],
        }
      })
      .catch((error: unknown) => {
        staged.discard()
        throw explained(error)
      })
    staged.putInPlace()
    await db.query(`drop table ${UNFINISHED_RESTORE}`)
    await recordCommand(db, 'restoreBackup')
    for (const { sql } of await listTables(db)) await db.query(`analyze ${sql}`)
    return restored
  })
}
