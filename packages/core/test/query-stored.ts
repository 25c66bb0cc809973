import { openDatabase } from '../src/database/open.ts'
import { silentLogger } from '../src/log.ts'
import { readCoreSettings } from '../src/settings.ts'

/** Looks into a test core's database, with the core stopped meanwhile. */
export async function queryStored(world, statement, parameters = []) {
  await world.core.close()
  const db = await openDatabase(readCoreSettings(world.storage.settings), silentLogger)
  try {
    return await db.query(statement, parameters)
  } finally {
    await db.close()
    world.core = await world.open()
  }
}
