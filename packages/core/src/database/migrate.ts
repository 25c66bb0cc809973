import { fileURLToPath } from 'node:url'
import { SetupError } from '@openagentemail/tool-schema'
import { readMigrationFiles } from 'drizzle-orm/migrator'
import type { Database } from './database.ts'

/** Applies what is missing, all or nothing. Replicas that start together take turns. */
export async function migrate(db: Database): Promise<void> {
  const migrations = readMigrationFiles({
    migrationsFolder: fileURLToPath(new URL('./migrations', import.meta.url)),
  })
  await db.transaction(async () => {
    await db.lock('migrations')
    await db.query('create table if not exists migrations (number integer primary key, hash text not null)')
    const { length: applied } = await db.query('select number from migrations')
    if (applied > migrations.length) {
      throw new SetupError(
        'This database was written by a newer OpenAgentEmail. Run that version, or a later one.',
      )
    }
    for (const [number, { sql, hash }] of [...migrations.entries()].slice(applied)) {
      for (const statement of sql) await db.query(statement)
      await db.query('insert into migrations values ($1, $2)', [number, hash])
    }
  })
}
