// The generated admin key that counts is in `secrets` on a PostgreSQL server, and in a file beside the embedded
// database. An archive always has it as the file.
import { eq } from 'drizzle-orm'
import type { Database } from '../database/database.ts'
import { secrets } from '../secrets/tables.ts'
import type { Header } from './archive.ts'

const FILE = 'admin.key'
const SECRET = 'admin-key'

function keyIn(files: Header['files']): string {
  return Buffer.from(files[FILE] ?? '', 'base64')
    .toString()
    .trim()
}

/** The folder that a backup runs in may have no copy of the key, or an outdated one. */
export async function withAdminKey(db: Database, files: Header['files']): Promise<Header['files']> {
  const [stored] = db.shared ? await db.orm.select().from(secrets).where(eq(secrets.name, SECRET)) : []
  if (!stored || stored.value === keyIn(files)) return files
  return { ...files, [FILE]: Buffer.from(`${stored.value}\n`).toString('base64') }
}

/** A copy left in the embedded database would bring a replaced key back at the next move. */
export async function placeAdminKey(db: Database, files: Header['files']): Promise<void> {
  const value = keyIn(files)
  await db.orm.delete(secrets).where(eq(secrets.name, SECRET))
  if (db.shared && value) await db.orm.insert(secrets).values({ name: SECRET, value })
}
