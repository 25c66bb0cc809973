import type { Handler } from '@openagentemail/policy'
import { ApiError, type OperationNamed } from '@openagentemail/tool-schema'
import type { Context } from '../context.ts'
import { END, encodeCursor, invalidCursor, positionIn, toPage } from '../database/cursor.ts'
import type { Indexer } from '../search/indexer.ts'
import { createSearch, isSearch } from '../search/search.ts'
import { inboxAfter, inboxBefore } from './inbox-order.ts'
import { type Listed, SELECT_LISTED, toSummary } from './summary.ts'

type Direction = 'older' | 'newer'

/** Its parameters are the inbox, the position to go on from, and the limit. */
function pageQuery(direction: Direction, unread: boolean | undefined): string {
  const condition = unread === undefined ? 'true' : unread ? 'not seen' : 'seen'
  return `${SELECT_LISTED} ${(direction === 'older' ? inboxBefore : inboxAfter)('$1', '$2', '$3', condition)}`
}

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

  return async (input, { mailbox }) => {
    const { limit, unread, since, cursor } = input
    const { direction, from } = startOf(mailbox.id, since, cursor)
    const searching = isSearch(input)
    if (searching && direction === 'newer')
      throw new ApiError(
        'invalid_request',
        'A search goes newest first. Leave out since, and page with cursor.',
      )
    const rows = await (searching
      ? search(input, { identityId: mailbox.id, from, limit: limit + 1 })
      : db.query<Listed>(pageQuery(direction, unread), [mailbox.id, from, limit + 1]))
    const { page, nextCursor } = toPage(listName(mailbox.id, direction), rows, limit)
    return {
      messages: page.map(toSummary),
      // A forward reader keeps its place even at the end, to come back for new mail.
      nextCursor:
        direction === 'newer' ? cursorAfter(mailbox.id, Number(page.at(-1)?.position ?? from)) : nextCursor,
    }
  }
}
