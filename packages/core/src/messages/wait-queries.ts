import { END } from '../database/cursor.ts'
import type { Database } from '../database/database.ts'
import { inboxAfter, inboxBefore, LAST_POSITION } from './inbox-order.ts'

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

// A text filter has to read an inbox's rows. This many are read at a time, so that other queries run between.
const SLICE = 400
const HINT_ROWS = 2000

const MATCHES = `strpos(folded_from, $2) > 0 and strpos(folded_subject, $3) > 0
  and ($4::text is null or right('.' || proven_domain, length($4) + 1) = '.' || $4)`

// No real address is longer, and a longer one might not fit in an index.
const SENDER = 'left(from_address, 320)'

// Unproven mail retires no proven mail, so a forgery cannot hide the real code.
const IS_RETIRED = `has_otp and exists (
  select from given_codes given
  where given.identity_id = $1 and caller_key = $6 and sender = ${SENDER}
    and given.position > messages.position and (proven or proven_domain is null) offset 0)`

const IS_FRESH = `${MATCHES} and $6 <> all(returned_to) and not (${IS_RETIRED})`

const MATCHED_COLUMNS = 'position, id, seen, folded_from, folded_subject, proven_domain'

function firstMatch(rows: string): string {
  return `select position, id, seen from (select ${MATCHED_COLUMNS} from messages ${rows}) messages
    where ${MATCHES} limit 1`
}

const NEWEST_UNSEEN_AFTER = firstMatch(inboxBefore('$1', String(END), 'null', 'position > $5 and not seen'))
const OLDEST_AFTER = firstMatch(inboxAfter('$1', '$5', 'null'))
const NEWEST_OF_RECENT = firstMatch(inboxBefore('$1', '$5', String(HINT_ROWS)))

// Stops at the first fresh row, or else at the slice's last.
const LOOK_BACK = `select last.position as newest, stop.*
  from (${LAST_POSITION}) last
  left join (
    select position, id, seen, ${IS_FRESH} as fresh
    from (select *, row_number() over () as n from (
      select ${MATCHED_COLUMNS}, returned_to, has_otp, from_address
      from messages ${inboxBefore('$1', '$5', String(SLICE), 'not seen')}) slice) messages
    where n = ${SLICE} or (${IS_FRESH}) limit 1) stop on true`

const MARK_RETURNED = `with marked as (
    update messages set returned_to = returned_to || $3::text
    where position = $2 and $3 <> all(returned_to)
    returning has_otp, ${SENDER} as sender, proven_domain is not null as proven),
  retiring as (
    insert into given_codes (identity_id, caller_key, sender, proven, position)
    select $1, $3, sender, proven, $2 from marked where has_otp
    on conflict (identity_id, caller_key, sender, proven)
    do update set position = greatest(given_codes.position, excluded.position))
  select coalesce((
    select position from given_codes given where identity_id = $1 and caller_key = $3
      and given.sender = marked.sender and given.proven = marked.proven), 0) as "retiredBefore"
  from marked`

const UNMARK_RETURNED = `with unmarked as (
    update messages set returned_to = array_remove(returned_to, $3) where position = $2)
  update given_codes set position = $4 where identity_id = $1 and caller_key = $3 and position = $2`

async function first<Row = Match>(
  db: Database,
  statement: string,
  { identityId, from, subject, domain }: WaitFilter,
  position: number,
  ...more: unknown[]
): Promise<Row | undefined> {
  return (await db.query<Row>(statement, [identityId, from, subject, domain, position, ...more]))[0]
}

export interface Look {
  /** The newest unseen match that the caller has not been given. */
  match?: Match
  /** Where to look on from, unless there was a match or this was the last slice. */
  next?: number
  /** Where the inbox ended at that moment. */
  newest: number
}

export async function lookBack(db: Database, filter: WaitFilter, before: number): Promise<Look> {
  type Row = Match & { newest: string; fresh: boolean | null }
  const row = await first<Row>(db, LOOK_BACK, filter, before, filter.callerKey)
  const newest = Number(row?.newest ?? 0)
  if (!row?.id) return { newest }
  return row.fresh ? { newest, match: row } : { newest, next: Number(row.position) }
}

/** Mail that came during a call counts even if it was given: it then went to a wait parked beside this one. */
export function newestUnseenAfter(
  db: Database,
  filter: WaitFilter,
  began: number,
): Promise<Match | undefined> {
  return first(db, NEWEST_UNSEEN_AFTER, filter, began)
}

export function oldestAfter(db: Database, filter: WaitFilter, after: number): Promise<Match | undefined> {
  return first(db, OLDEST_AFTER, filter, after)
}

/** For the hint in a timeout, which looks only at recent mail. */
export function newest(db: Database, filter: WaitFilter): Promise<Match | undefined> {
  return first(db, NEWEST_OF_RECENT, filter, END)
}

/** Records that the caller was given a message, which retires its sender's older codes. Gives the undoing. */
export async function markReturned(
  db: Database,
  { identityId, callerKey }: WaitFilter,
  { position }: Match,
): Promise<() => Promise<void>> {
  const named = [identityId, position, callerKey]
  const [marked] = await db.query<{ retiredBefore: string }>(MARK_RETURNED, named)
  return async () => {
    if (marked) await db.query(UNMARK_RETURNED, [...named, marked.retiredBefore])
  }
}
