import { END } from '../database/cursor.ts'
import type { Database } from '../database/database.ts'

// These say `= any` and never plain `=`. Given that, once one inbox holds most of the mail, the planner walks all
// mail in order of position, and a small inbox waits while the large one is passed over.

/** The condition for an inbox's rows on one side of a position. Order them by both columns. */
export function inboxSide(identityId: string, side: '<' | '>', position: string): string {
  return `identity_id = any(array[${identityId}::int8]) and position ${side} ${position}`
}

export const NEWEST_FIRST = 'order by identity_id desc, position desc'
export const OLDEST_FIRST = 'order by identity_id, position'

/** The end of a query for an inbox's rows before a position, newest first. Both are SQL. */
export function inboxBefore(identityId: string, position: string): string {
  return `where ${inboxSide(identityId, '<', position)} ${NEWEST_FIRST}`
}

/** The same for the rows after it, oldest first. */
export function inboxAfter(identityId: string, position: string): string {
  return `where ${inboxSide(identityId, '>', position)} ${OLDEST_FIRST}`
}

/** A query for the position of the newest mail in the inbox `$1`. */
export const LAST_POSITION = `select position from messages ${inboxBefore('$1', String(END))} limit 1`

export async function lastPosition(db: Database, identityId: number): Promise<number> {
  const [row] = await db.query<{ position: string }>(LAST_POSITION, [identityId])
  return Number(row?.position ?? 0)
}
