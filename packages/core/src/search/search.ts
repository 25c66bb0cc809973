import type { OperationNamed, ParsedInputOf } from '@openagentemail/tool-schema'
import { and, eq, gte, lt, max, min, not, type SQL, sql } from 'drizzle-orm'
import type { Context } from '../context.ts'
import { lastPosition } from '../messages/inbox-order.ts'
import { type Listed, SELECT_LISTED } from '../messages/summary.ts'
import { messages } from '../messages/tables.ts'
import { type Indexer, lastEntry } from './indexer.ts'
import { periodsCovering } from './periods.ts'
import { BLOCK_SIZES, stretchesBelow } from './stretches.ts'
import { termsOfSearch, tsqueryOf } from './terms.ts'

const FEW = 1000

type Filters = Omit<ParsedInputOf<OperationNamed<'listMessages'>>, 'address' | 'limit' | 'since' | 'cursor'>

/** At most `limit` messages before the position `from`. */
interface Page {
  identityId: number
  from: number
  limit: number
}

export function isSearch({ q, from, to, hasAttachment, label, after, before }: Filters): boolean {
  return hasAttachment !== undefined || Boolean(q || from || to || label || after || before)
}

function conditionOf(identityId: number, { unread, label, after, before }: Filters): SQL | undefined {
  return and(
    eq(messages.identityId, identityId),
    unread === undefined ? undefined : unread ? not(messages.seen) : sql`${messages.seen}`,
    label ? sql`${messages.labels} is not null and ${label} = any(${messages.labels})` : undefined,
    after ? gte(messages.date, after) : undefined,
    before ? lt(messages.date, before) : undefined,
  )
}

export function createSearch(
  { db }: Context,
  indexer: Indexer,
): (filters: Filters, page: Page) => Promise<Listed[]> {
  /** Up to the mail that is there now, so that a stream of arrivals cannot hold a search for ever. */
  async function caughtUp({ identityId, from }: Page): Promise<number> {
    let [last, newest] = await Promise.all([lastEntry(db, identityId), lastPosition(db, identityId)])
    while (last.position < Math.min(newest, from - 1)) {
      const more = await indexer.step(identityId)
      last = await lastEntry(db, identityId)
      if (!more) break
    }
    return (last.position < from ? last : await lastEntry(db, identityId, from)).ordinal
  }

  function newestFirst(condition: SQL | undefined, limit: number): Promise<Listed[]> {
    return db.orm.execute<Listed>(
      sql`${sql.raw(SELECT_LISTED)} where ${condition} order by position desc limit ${limit}`,
    )
  }

  /** The messages at these `positions`, newest first, that pass `test`, which calls each one `hit`. */
  function firstPassing(positions: SQL, test: SQL, limit: number): Promise<Listed[]> {
    // Each `offset 0` keeps the planner to this order: find, sort, then test only as many as are needed.
    const passing = sql`array(
      select position from (select position from (${positions} offset 0) found order by position desc offset 0) hit
      where exists (${test} offset 0) order by position desc limit ${limit})`
    return newestFirst(sql`position = any(${passing})`, limit)
  }

  /** All that the other filters leave, if that is so few that testing each beats asking the index. */
  async function fewCandidates(filters: Filters, { identityId, from }: Page): Promise<string[] | undefined> {
    const { unread, label, after, before } = filters
    if (!(unread || label || after || before)) return undefined
    const candidates = sql`select position from messages
      where ${conditionOf(identityId, filters)} and position < ${from} limit ${sql.raw(`${FEW + 1}`)}`
    const [row] = await db.orm
      .select({ positions: sql<string[]>`array(${candidates})` })
      .from(sql`(select) one`)
    return row && row.positions.length <= FEW ? row.positions : undefined
  }

  async function periodsOf({ after, before }: Filters, identityId: number): Promise<string[]> {
    if (!(after || before)) return []
    const [{ first, last } = {}] = await db.orm
      .select({ first: min(messages.date), last: max(messages.date) })
      .from(messages)
      .where(conditionOf(identityId, { after, before }))
    return first && last ? periodsCovering(first, last) : []
  }

  return async (filters, page) => {
    const { identityId, from, limit } = page
    const condition = conditionOf(identityId, filters)
    const terms = termsOfSearch(filters)
    if (terms.length === 0) {
      // Asked for an early day directly, the planner walks back through all newer mail.
      const dated = (filters.after || filters.before) && (await fewCandidates(filters, page))
      const among = dated ? sql`${messages.position} = any(${sql.param(dated)}::int8[])` : condition
      return newestFirst(and(among, lt(messages.position, from)), limit)
    }

    const [newest, few, periods] = await Promise.all([
      caughtUp(page),
      fewCandidates(filters, page),
      periodsOf(filters, identityId),
    ])
    const matches = (...choices: string[][]): SQL =>
      sql`words @@ ${tsqueryOf(identityId, [...terms.map((term) => [term]), ...choices])}::tsquery`
    if (few) {
      const entry = sql`select words from search_entries where position = hit.position offset 0`
      const positions = sql`select unnest(${sql.param(few)}::int8[]) as position`
      return firstPassing(positions, sql`select from (${entry}) entry where ${matches()}`, limit)
    }

    const rows: Listed[] = []
    const test = sql`select from messages where position = hit.position and ${condition}`
    // Periods make even an empty stretch costly, and already bound the matches, so they get fewer and longer ones.
    const sizes = periods.length > 0 ? BLOCK_SIZES : undefined
    for (const { start, end, blocks } of stretchesBelow(newest + 1, sizes)) {
      const positions = sql`select position from search_entries
        where ${matches(periods, blocks)} and ordinal >= ${start} and ordinal < ${end}`
      rows.push(...(await firstPassing(positions, test, limit - rows.length)))
      if (rows.length === limit) break
    }
    return rows
  }
}
