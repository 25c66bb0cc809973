import { END } from '../database/cursor.ts'
import type { Database } from '../database/database.ts'
import { inboxBefore, inboxSide, NEWEST_FIRST, OLDEST_FIRST } from './inbox-order.ts'

/** Whose wait it is, and what it asks for. The two texts are folded. */
export interface WaitFilter {
  identityId: number
  callerKey: string
  from: string
  subject: string
  domain: string | null
}

export interface Match {
  position: string
  id: string
  seen: boolean
}

const MATCHES = `${inboxSide('$1', '>', '$5')}
  and strpos(folded_from, $2) > 0 and strpos(folded_subject, $3) > 0
  and ($4::text is null or right('.' || proven_domain, length($4) + 1) = '.' || $4)`

async function first(
  db: Database,
  rest: string,
  filter: WaitFilter,
  after: number,
  ...more: unknown[]
): Promise<Match | undefined> {
  const { identityId, from, subject, domain } = filter
  const statement = `select position, id, seen from messages where ${MATCHES} ${rest} limit 1`
  return (await db.query<Match>(statement, [identityId, from, subject, domain, after, ...more]))[0]
}

export async function lastPosition(db: Database, identityId: number): Promise<number> {
  const [row] = await db.query<Match>(`select position from messages ${inboxBefore('$1', '$2')} limit 1`, [
    identityId,
    END,
  ])
  return Number(row?.position ?? 0)
}

/**
 * The newest unseen match after `after` that the caller has not been given. Mail that came after the call
 * `began` counts even if it was given: it then went to a wait parked beside this one.
 */
export function newestFresh(
  db: Database,
  filter: WaitFilter,
  after: number,
  began: number,
): Promise<Match | undefined> {
  const fresh = 'and not seen and (position > $6 or $7 <> all(returned_to))'
  return first(db, `${fresh} ${NEWEST_FIRST}`, filter, after, began, filter.callerKey)
}

export function oldestAfter(db: Database, filter: WaitFilter, after: number): Promise<Match | undefined> {
  return first(db, OLDEST_FIRST, filter, after)
}

export function newest(db: Database, filter: WaitFilter): Promise<Match | undefined> {
  return first(db, NEWEST_FIRST, filter, 0)
}

/**
 * Records that the caller was given a message, and retires the same sender's older codes with it. Unproven
 * mail retires no proven mail, so a forgery cannot hide the real code. Gives the positions changed.
 */
export async function markReturned(db: Database, filter: WaitFilter, match: Match): Promise<string[]> {
  const changed = await db.query<Match>(
    `update messages set returned_to = messages.returned_to || $3::text
     from messages given
     where given.position = $2 and messages.identity_id = $1 and messages.position <= $2
       and $3 <> all(messages.returned_to)
       and (messages.position = $2 or (
         given.has_otp and messages.has_otp and messages.from_address = given.from_address
         and (messages.proven_domain is null or given.proven_domain is not null)))
     returning messages.position`,
    [filter.identityId, match.position, filter.callerKey],
  )
  return changed.map(({ position }) => position)
}

export async function unmarkReturned(db: Database, filter: WaitFilter, positions: string[]): Promise<void> {
  await db.query('update messages set returned_to = array_remove(returned_to, $2) where position = any($1)', [
    positions,
    filter.callerKey,
  ])
}
