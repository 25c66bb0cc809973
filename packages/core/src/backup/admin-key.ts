// The generated admin key that counts is in `records` on a PostgreSQL server, and in a file beside the embedded
// database. An archive always has it as the file.
import { eq } from 'drizzle-orm'
import type { Database } from '../database/database.ts'
import { ADMIN_KEY_RECORD } from '../records/names.ts'
import { records } from '../records/tables.ts'
import type { Header } from './archive.ts'

const FILE = 'admin.key'
const isKey = eq(records.name, ADMIN_KEY_RECORD)

function keyIn(files: Header['files']): string {
  return Buffer.from(files[FILE] ?? '', 'base64')
    .toString()
    .trim()
}

/** The folder that a backup runs in may have no copy of the key, or an outdated one. */
export async function withAdminKey(db: Database, files: Header['files']): Promise<Header['files']> {
  const [stored] = db.shared ? await db.orm.select().from(records).where(isKey) : []
  const { key } = (stored?.value ?? {}) as { key?: string }
  if (!key || key === keyIn(files)) return files
  return { ...files, [FILE]: Buffer.from(`${key}\n`).toString('base64') }
}

/** A copy left in the embedded database would bring a replaced key back at the next move. */
export async function placeAdminKey(db: Database, files: Header['files']): Promise<void> {
  const key = keyIn(files)
  await db.orm.delete(records).where(isKey)
  if (db.shared && key) await db.orm.insert(records).values({ name: ADMIN_KEY_RECORD, value: { key } })
}
