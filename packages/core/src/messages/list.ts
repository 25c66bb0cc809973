import type { Handler } from '@openagentemail/policy'
import { ApiError, type OperationNamed } from '@openagentemail/tool-schema'
import { and, gt, lt, not, type SQL, sql } from 'drizzle-orm'
import type { Context } from '../context.ts'
import { END, encodeCursor, invalidCursor, positionIn, toPage } from '../database/cursor.ts'
import type { Indexer } from '../search/indexer.ts'
import { createSearch, isSearch } from '../search/search.ts'
import { inboxPage } from './inbox-order.ts'
import { LISTED_COLUMNS, type Listed, toSummary } from './summary.ts'
import { messages } from './tables.ts'

type Direction = 'older' | 'newer'
type Query = { execute(values: Record<string, unknown>): Promise<Listed[]> }

function listName(identityId: number, direction: Direction): string {
  return `${direction}:${identityId}`
}

/** The `since` cursor that lists what arrived after this position. */
export function cursorAfter(identityId: number, position: number): string {
  return encodeCursor(listName(identityId, 'newer'), position)
}

/** A `cursor` goes on in the direction that it came from; `since` always goes forward. */
function startOf(
  identityId: number,
  since?: string,
  cursor?: string,
): { direction: Direction; from: number } {
  const given = since ?? cursor
  if (given === undefined) return { direction: 'older', from: END }
  if (since !== undefined && cursor !== undefined)
    throw new ApiError('invalid_request', 'Give since or cursor, not both.')
  if (since === '0') return { direction: 'newer', from: 0 }
  for (const direction of ['older', 'newer'] as const) {
    const from = positionIn(listName(identityId, direction), given)
    if (from !== undefined) return { direction: since === undefined ? direction : 'newer', from }
  }
  throw invalidCursor()
}

export function listMessagesHandler(
  context: Context,
  indexer: Indexer,
): Handler<OperationNamed<'listMessages'>> {
  const { db } = context
  const search = createSearch(context, indexer)

  function prepare(direction: Direction, filter?: SQL): Query {
    const beyond = direction === 'older' ? lt : gt
    const inInbox = inboxPage.where(sql.placeholder('identityId'))
    return db.orm
      .select(LISTED_COLUMNS)
      .from(messages)
      .where(and(inInbox, beyond(messages.position, sql.placeholder('from')), filter))
      .orderBy(...inboxPage[direction])
      .limit(inboxPage.limit(sql.placeholder('limit')))
      .prepare('list_messages')
  }
  const prepareAll = (direction: Direction): Record<'all' | 'unread' | 'read', Query> => ({
    all: prepare(direction),
    unread: prepare(direction, not(messages.seen)),
    read: prepare(direction, sql`${messages.seen}`),
  })
  const queries = { older: prepareAll('older'), newer: prepareAll('newer') }

  return async (input, { mailbox }) => {
    const { limit, unread, since, cursor } = input
    const { direction, from } = startOf(mailbox.id, since, cursor)
    const searching = isSearch(input)
    if (searching && direction === 'newer')
      throw new ApiError(
        'invalid_request',
        'A search goes newest first. Leave out since, and page with cursor.',
      )
    const query = queries[direction][unread === undefined ? 'all' : unread ? 'unread' : 'read']
    const wanted = { identityId: mailbox.id, from, limit: limit + 1 }
    const rows = await (searching ? search(input, wanted) : query.execute(wanted))
    const { page, nextCursor } = toPage(listName(mailbox.id, direction), rows, limit)
    return {
      messages: page.map(toSummary),
      // A forward reader keeps its place even at the end, to come back for new mail.
      nextCursor: direction === 'newer' ? cursorAfter(mailbox.id, page.at(-1)?.position ?? from) : nextCursor,
    }
  }
}
