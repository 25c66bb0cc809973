import type { Readable } from 'node:stream'
import { type SettingValues, SetupError } from '@openagentemail/tool-schema'
import { createAuditLog } from '../audit/audit-log.ts'
import { openCore } from '../core.ts'
import type { Database } from '../database/database.ts'
import { hasDatabase } from '../database/embedded/folder.ts'
import { connect, requireWhole } from '../database/open.ts'
import { silentLogger } from '../log.ts'
import { readCoreSettings } from '../settings.ts'
import { createBackups } from './backup.ts'
import { listTables } from './catalogue.ts'
import type { FilePaths } from './files.ts'

const now = (): Date => new Date()

/** The database as it is: nothing is migrated, and no job runs. */
export async function withIdleDatabase<Result>(
  settings: SettingValues,
  use: (db: Database) => Promise<Result>,
): Promise<Result> {
  const db = await connect(readCoreSettings(settings), silentLogger)
  return use(db).finally(() => db.close())
}

/** Every process keeps one connection listening, and one of those is our own. */
export async function isServed(db: Database): Promise<boolean> {
  if (!db.shared) return false
  const listeners = await db.query(
    `select pid from pg_stat_activity where datname = current_database() and query ilike 'listen %openagentemail%'`,
  )
  return listeners.length > 1
}

export async function recordCommand(db: Database, event: string): Promise<void> {
  const audit = createAuditLog({ db, log: silentLogger, now })
  audit.record({ event, outcome: 'ok', actor: 'admin', tier: 'critical' })
  await audit.flush()
}

/** Creates nothing, so that a command run in the wrong place leaves no empty database behind. */
async function withStoredData(settings: SettingValues, use: (db: Database) => Promise<void>): Promise<void> {
  const { DATABASE_URL, DATA_DIR } = readCoreSettings(settings)
  const nothing = new SetupError(
    `There is no data ${DATABASE_URL ? 'at DATABASE_URL' : `in ${DATA_DIR}`}. Run this with the server’s own settings.`,
  )
  if (!DATABASE_URL && !hasDatabase(DATA_DIR)) throw nothing
  await withIdleDatabase(settings, async (db) => {
    if (!(await listTables(db)).some(({ name }) => name === 'migrations')) throw nothing
    await requireWhole(db)
    await use(db)
  })
}

/** A backup with no server started, so that no mail goes out or comes in behind it. */
export function backUpOffline(
  { settings, files }: { settings: SettingValues; files?: FilePaths },
  save: (archive: Readable) => Promise<void>,
): Promise<void> {
  return withStoredData(settings, async (db) => {
    await recordCommand(db, 'createBackup')
    const archive = await createBackups({ db, now }, await isServed(db))(files)
    await save(archive).finally(() => archive.destroy())
  })
}

/** The same for an export: a server would send the outbox, and delete the mail that is past its retention. */
export async function exportOffline(
  { settings, address }: { settings: SettingValues; address: string },
  save: (mbox: ReadableStream<Uint8Array>) => Promise<void>,
): Promise<void> {
  await withStoredData(settings, async () => {})
  const core = await openCore({ settings, idle: true })
  try {
    await save((await core.admin.exportInbox({ address })).content)
  } finally {
    await core.close()
  }
}
