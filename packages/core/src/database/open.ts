import { SetupError } from '@openagentemail/tool-schema'
import { stopNotingChanges } from '../backup/snapshot.ts'
import type { Logger } from '../log.ts'
import { Database } from './database.ts'
import { startEmbedded } from './embedded/engine.ts'
import { DatabaseError } from './errors.ts'
import { migrate } from './migrate.ts'
import { connectToServer } from './server.ts'
import type { DatabaseSettings } from './settings.ts'
import { Signals } from './signals.ts'

/** A table that is there from a restore's commit until its files are in place too. */
export const UNFINISHED_RESTORE = 'unfinished_restore'

export async function connect(settings: DatabaseSettings, log: Logger): Promise<Database> {
  const signals = new Signals()
  const engine = settings.DATABASE_URL
    ? await connectToServer(settings.DATABASE_URL, settings.DATABASE_POOL_SIZE, signals)
    : // A crash can come between a commit and its wake-ups.
      await startEmbedded(settings.DATA_DIR, log, () => signals.wakeWatchers())
  return new Database(engine, signals)
}

export async function requireWhole(db: Database): Promise<void> {
  const marks = await db.query('select 1 where to_regclass($1::text) is not null', [UNFINISHED_RESTORE])
  if (marks.length > 0) throw new SetupError('A restore into this database did not finish. Run it again.')
}

export async function openDatabase(settings: DatabaseSettings, log: Logger): Promise<Database> {
  const db = await connect(settings, log)
  try {
    if (!db.shared) await stopNotingChanges(db)
    await migrate(db)
    await requireWhole(db)
    return db
  } catch (error) {
    await db.close()
    if (!(error instanceof DatabaseError && error.temporary)) throw error
    const where = settings.DATABASE_URL ? 'at DATABASE_URL' : `in ${settings.DATA_DIR}`
    throw new SetupError(`Cannot use the database ${where}: ${error.message}`)
  }
}
