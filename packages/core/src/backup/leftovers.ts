import fs from 'node:fs'
import path from 'node:path'
import type { Database } from '../database/database.ts'
import { databaseFolder } from '../database/embedded/folder.ts'

/** Deletes the tables of a restore that was killed, whose files PostgreSQL keeps for ever. Embedded and idle only. */
export async function deleteLeftovers(db: Database, dataDir: string): Promise<void> {
  // After this, no recovery needs those files.
  await db.query('checkpoint')
  const inUse = await db.query<{ file: string }>(
    `select pg_relation_filepath(oid) as file from pg_class where not relisshared and pg_relation_filenode(oid) > 0`,
  )
  const numbers = new Set(inUse.map(({ file }) => path.basename(file)))
  const folder = path.join(await databaseFolder(dataDir), path.dirname((inUse[0] as { file: string }).file))
  for (const name of fs.readdirSync(folder)) {
    // Further parts of a table are named like 16400.1 and 16400_fsm.
    const number = /^\d+/.exec(name)?.[0]
    if (number && !numbers.has(number)) fs.rmSync(path.join(folder, name))
  }
}
