import type { Handler } from '@openagentemail/policy'
import { ApiError, type MessageSummary, type OperationNamed } from '@openagentemail/tool-schema'
import { and, asc, desc, eq, gt, lt, not, type SQL, sql } from 'drizzle-orm'
import type { Context } from '../context.ts'
import { END, encodeCursor, invalidCursor, positionIn, toPage } from '../database/cursor.ts'
import { messages } from './tables.ts'

type Direction = 'older' | 'newer'
type Listed = MessageSummary & { position: number }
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

export function listMessagesHandler({ db }: Context): Handler<OperationNamed<'listMessages'>> {
  function prepare(direction: Direction, filter?: SQL): Query {
    const [beyond, order] = direction === 'older' ? [lt, desc] : [gt, asc]
    return db.orm
      .select({
        position: messages.position,
        id: sql<string>`${messages.id}`,
        from: messages.from,
        to: messages.to,
        subject: messages.subject,
        date: messages.date,
        seen: messages.seen,
        snippet: messages.snippet,
        hasOtp: messages.hasOtp,
        source: messages.source,
      })
      .from(messages)
      .where(
        and(
          eq(messages.identityId, sql.placeholder('identityId')),
          beyond(messages.position, sql.placeholder('from')),
          filter,
        ),
      )
      .orderBy(order(messages.position))
      .limit(sql.placeholder('limit'))
      .prepare('list_messages')
  }
  const prepareAll = (direction: Direction): Record<'all' | 'unread' | 'read', Query> => ({
    all: prepare(direction),
    unread: prepare(direction, not(messages.seen)),
    read: prepare(direction, sql`${messages.seen}`),
  })
  const queries = { older: prepareAll('older'), newer: prepareAll('newer') }

  return async ({ limit, unread, since, cursor }, { mailbox }) => {
    const { direction, from } = startOf(mailbox.id, since, cursor)
    const query = queries[direction][unread === undefined ? 'all' : unread ? 'unread' : 'read']
    const rows = await query.execute({ identityId: mailbox.id, from, limit: limit + 1 })
    const { page, nextCursor } = toPage(listName(mailbox.id, direction), rows, limit)
    return {
      messages: page.map(({ position: _, ...summary }) => summary),
      // A forward reader keeps its place even at the end, to come back for new mail.
      nextCursor: direction === 'newer' ? cursorAfter(mailbox.id, page.at(-1)?.position ?? from) : nextCursor,
    }
  }
}
