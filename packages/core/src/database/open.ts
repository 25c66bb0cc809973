import { SetupError } from '@openagentemail/tool-schema'
import type { Logger } from '../log.ts'
import { Database } from './database.ts'
import { startEmbedded } from './embedded/engine.ts'
import { DatabaseError } from './errors.ts'
import { migrate } from './migrate.ts'
import { connectToServer } from './server.ts'
import type { DatabaseSettings } from './settings.ts'
import { Signals } from './signals.ts'

export async function openDatabase(settings: DatabaseSettings, log: Logger): Promise<Database> {
  const signals = new Signals()
  const engine = settings.DATABASE_URL
    ? await connectToServer(settings.DATABASE_URL, settings.DATABASE_POOL_SIZE, signals)
    : // A crash can come between a commit and its wake-ups.
      await startEmbedded(settings.DATA_DIR, log, () => signals.wakeWatchers())
  const db = new Database(engine, signals)
  try {
    await migrate(db)
    return db
  } catch (error) {
    await db.close()
    if (!(error instanceof DatabaseError && error.temporary)) throw error
    const where = settings.DATABASE_URL ? 'at DATABASE_URL' : `in ${settings.DATA_DIR}`
    throw new SetupError(`Cannot use the database ${where}: ${error.message}`)
  }
}
