import { fileURLToPath } from 'node:url'
import { SetupError } from '@openagentemail/tool-schema'
import { type MigrationMeta, readMigrationFiles } from 'drizzle-orm/migrator'
import type { Database } from './database.ts'

export function readMigrations(): MigrationMeta[] {
  return readMigrationFiles({ migrationsFolder: fileURLToPath(new URL('./migrations', import.meta.url)) })
}

export async function countMigrations(db: Database): Promise<number> {
  return (await db.query('select number from migrations')).length
}

/** Applies what is missing of the first `count`, or of all. All or nothing. Replicas that start together take turns. */
export async function migrate(db: Database, count?: number): Promise<void> {
  const migrations = readMigrations().slice(0, count)
  await db.transaction(async () => {
    await db.lock('migrations')
    await db.query('create table if not exists migrations (number integer primary key, hash text not null)')
    const applied = await countMigrations(db)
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
