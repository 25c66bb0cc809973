import type { Logger } from '../log.ts'
import { Database } from './database.ts'
import { startEmbedded } from './embedded/engine.ts'
import { migrate } from './migrate.ts'
import { connectToServer } from './server.ts'
import type { DatabaseSettings } from './settings.ts'
import { Signals } from './signals.ts'

export async function openDatabase(settings: DatabaseSettings, log: Logger): Promise<Database> {
  const signals = new Signals()
  const engine = settings.DATABASE_URL
    ? await connectToServer(settings.DATABASE_URL, settings.DATABASE_POOL_SIZE, signals)
    : await startEmbedded(settings.DATA_DIR, log)
  const db = new Database(engine, signals)
  try {
    await migrate(db)
    return db
  } catch (error) {
    await db.close()
    throw error
  }
}
