import { desc, type SQL, sql } from 'drizzle-orm'
import { END } from '../database/cursor.ts'
import type { Database } from '../database/database.ts'
import { messages } from './tables.ts'

// These make the planner walk an inbox's index, whatever it believes the inbox's size to be.
// - `= any`, never plain `=`. Given that, once one inbox holds most of the mail, it walks all mail in order of
//   position, and a small inbox waits while the large one is passed over.
// - A limit above 1 is a subquery, which it takes for a tenth of the rows. Given more than it expects to find,
//   it fetches and sorts the whole inbox. Filter outside the limit, or it expects to find even fewer.

function limitOf(limit: string): string {
  return limit === '1' ? 'limit 1' : `limit (select ${limit}::int8)`
}

/** The end of a query for an inbox's rows before a position, newest first. All are SQL, and a null limit is none. */
export function inboxBefore(identityId: string, position: string, limit: string, condition = 'true'): string {
  return `where identity_id = any(array[${identityId}::int8]) and position < ${position} and ${condition}
    order by identity_id desc, position desc ${limitOf(limit)}`
}

/** The same for the rows after it, oldest first. */
export function inboxAfter(identityId: string, position: string, limit: string, condition = 'true'): string {
  return `where identity_id = any(array[${identityId}::int8]) and position > ${position} and ${condition}
    order by identity_id, position ${limitOf(limit)}`
}

/** The parts of `inboxBefore`, for a drizzle query of `messages`. */
export const inboxPage = {
  where: (identityId: number): SQL => sql`${messages.identityId} = any(array[${identityId}::int8])`,
  order: [desc(messages.identityId), desc(messages.position)],
  // drizzle writes any SQL as a limit, though its types do not say so.
  limit: (rows: number): number => sql`(select ${rows}::int8)` as unknown as number,
}

/** A query for the position of the newest mail in the inbox `$1`. */
export const LAST_POSITION = `select position from messages ${inboxBefore('$1', String(END), '1')}`

export async function lastPosition(db: Database, identityId: number): Promise<number> {
  const [row] = await db.query<{ position: string }>(LAST_POSITION, [identityId])
  return Number(row?.position ?? 0)
}
