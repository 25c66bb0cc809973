import type { Handler } from '@openagentemail/policy'
import { ApiError, type OperationNamed, type ThreadMessage } from '@openagentemail/tool-schema'
import { sql } from 'drizzle-orm'
import type { Context } from '../context.ts'
import { decodeCursor, toPage } from '../database/cursor.ts'
import { type Contents, FIRST_BODY_CHUNK } from '../messages/contents.ts'
import { THREAD_OF_KEY } from './links.ts'
import { maySeeSent } from './sent.ts'

interface Row
  extends Pick<ThreadMessage, 'id' | 'direction' | 'from' | 'to' | 'subject' | 'date' | 'source'> {
  position: string
  contentId: string
  firstChunk: Uint8Array
}

const pageIn = (table: string, direction: Row['direction']): string =>
  `select position, id::text, '${direction}' as direction, "from", "to", subject, date, source, content_id
   from ${table} where thread_id = $1 and identity_id = $2 and position > $3`

const PAGE = `select position, id, direction, "from", "to", subject, date, source, content_id as "contentId",
    ${FIRST_BODY_CHUNK} as "firstChunk"
  from ((${pageIn('messages', 'received')} order by position limit $4)
    union all (${pageIn('sent_messages', 'sent')} and $5 order by position limit $4)
    order by position limit $4) mail
  order by position`

export function readThreadHandler(
  { db }: Context,
  contents: Contents,
): Handler<OperationNamed<'readThread'>> {
  const resolve = db.orm.select({ threadId: THREAD_OF_KEY }).from(sql`(select) one`).prepare('resolve_thread')

  async function toMessage({ position: _, contentId, firstChunk, ...heading }: Row): Promise<ThreadMessage> {
    const { cc, text, replyText = text, attachments, messageId } = await contents.body(contentId, firstChunk)
    return { ...heading, cc, replyText, attachments, messageId }
  }

  return async ({ threadId: threadKey, limit, cursor }, call) => {
    const { id: identityId, address } = call.mailbox
    const list = `thread:${identityId}`
    const after = decodeCursor(list, cursor, 0)
    const [{ threadId } = { threadId: threadKey }] = await resolve.execute({ identityId, threadKey })
    const rows = await db.query<Row>(PAGE, [threadId, identityId, after, limit + 1, maySeeSent(call)])
    if (rows.length === 0 && cursor === undefined)
      throw new ApiError(
        'not_found',
        `${address} has no such thread. Give the threadId of one of its messages.`,
      )
    const placed = rows.map((row) => ({ row, position: Number(row.position) }))
    const { page, nextCursor } = toPage(list, placed, limit)
    return { threadId, messages: await Promise.all(page.map(({ row }) => toMessage(row))), nextCursor }
  }
}
