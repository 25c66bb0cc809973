import type { Mailbox } from '@openagentemail/policy'
import { ApiError, type Message } from '@openagentemail/tool-schema'
import { and, eq, type SQL, sql } from 'drizzle-orm'
import type { Context } from '../context.ts'
import type { Contents } from './contents.ts'
import { contentChunks, deletedMessages, type MessageRow, messages } from './tables.ts'

export interface Reader {
  /** Throws `not_found` for an id that is not in this mailbox, whether or not it is in another. */
  locate(mailbox: Mailbox, id: string): Promise<MessageRow>
  /** Also for a message that has been deleted. */
  positionOf(mailbox: Mailbox, id: string): Promise<number>
  read(mailbox: Mailbox, id: string, uidValidity?: string): Promise<Message>
}

export function noSuchMessage(mailbox: Mailbox): ApiError {
  return new ApiError(
    'not_found',
    `${mailbox.address} has no message with this id. List its mail to get the ids.`,
  )
}

function numericId(mailbox: Mailbox, id: string): number {
  if (/^[1-9]\d{0,14}$/.test(id)) return Number(id)
  throw noSuchMessage(mailbox)
}

export function messageNamed(mailbox: Mailbox, id: string): SQL | undefined {
  return and(eq(messages.identityId, mailbox.id), eq(messages.id, numericId(mailbox, id)))
}

export function createReader({ db }: Context, contents: Contents): Reader {
  const named = and(
    eq(messages.identityId, sql.placeholder('identityId')),
    eq(messages.id, sql.placeholder('id')),
  )
  const locate = db.orm.select().from(messages).where(named).prepare('locate_message')
  const read = db.orm
    .select({
      from: messages.from,
      to: messages.to,
      subject: messages.subject,
      date: messages.date,
      source: messages.source,
      threadId: messages.threadId,
      labels: messages.labels,
      auth: messages.auth,
      taskId: messages.taskId,
      taskState: messages.taskState,
      uidValidity: messages.uidValidity,
      contentId: messages.contentId,
      firstChunk: contentChunks.body,
    })
    .from(messages)
    .innerJoin(
      contentChunks,
      and(eq(contentChunks.contentId, messages.contentId), sql`${contentChunks.n} = 0`),
    )
    .where(named)
    .prepare('read_message')

  return {
    async locate(mailbox, id) {
      const [row] = await locate.execute({ identityId: mailbox.id, id: numericId(mailbox, id) })
      if (!row) throw noSuchMessage(mailbox)
      return row
    },
    async positionOf(mailbox, id) {
      const number = numericId(mailbox, id)
      const [kept] = await locate.execute({ identityId: mailbox.id, id: number })
      if (kept) return kept.position
      const [deleted] = await db.orm
        .select()
        .from(deletedMessages)
        .where(and(eq(deletedMessages.identityId, mailbox.id), eq(deletedMessages.id, number)))
      if (!deleted) throw noSuchMessage(mailbox)
      return deleted.position
    },
    async read(mailbox, id, expectedUidValidity) {
      const [row] = await read.execute({ identityId: mailbox.id, id: numericId(mailbox, id) })
      if (!row) throw noSuchMessage(mailbox)
      const { labels, auth, taskId, taskState, uidValidity, contentId, firstChunk, ...heading } = row
      if (expectedUidValidity && uidValidity !== null && expectedUidValidity !== String(uidValidity)) {
        throw new ApiError(
          'stale_message_generation',
          'This id is from another uidValidity. List the mail again.',
        )
      }
      return {
        id,
        ...heading,
        ...(await contents.body(contentId, firstChunk)),
        labels: labels ?? undefined,
        auth: auth ?? undefined,
        taskId: taskId ?? undefined,
        taskState: taskState ?? undefined,
      }
    },
  }
}
