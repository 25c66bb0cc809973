import { openDatabase } from '../src/database/open.ts'
import { silentLogger } from '../src/log.ts'
import { readCoreSettings } from '../src/settings.ts'

/** Works on a test core's database, with the core stopped meanwhile. */
export async function withStored(world, work) {
  await world.core.close()
  const db = await openDatabase(readCoreSettings(world.storage.settings), silentLogger)
  try {
    return await work(db)
  } finally {
    await db.close()
    world.core = await world.open()
  }
}

export const queryStored = (world, statement, parameters = []) =>
  withStored(world, (db) => db.query(statement, parameters))
