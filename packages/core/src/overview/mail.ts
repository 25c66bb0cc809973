import type { Handler } from '@openagentemail/policy'
import type { ListedMail, OperationNamed } from '@openagentemail/tool-schema'
import { and, desc, eq, lt, not, type SQL, sql } from 'drizzle-orm'
import type { Context } from '../context.ts'
import { decodeCursor, END, toPage } from '../database/cursor.ts'
import { identities } from '../identities/tables.ts'
import { inboxPage } from '../messages/inbox-order.ts'
import { messages } from '../messages/tables.ts'
import { inView } from './audience.ts'

/** `where` may name both messages and their identities. */
export async function selectMail(
  { db }: Context,
  where: SQL | undefined,
  order: SQL[],
  limit: number,
): Promise<Array<{ position: number; mail: ListedMail }>> {
  const rows = await db.orm
    .select({
      position: messages.position,
      id: sql<string>`${messages.id}`,
      address: identities.address,
      from: messages.from,
      to: messages.to,
      subject: messages.subject,
      date: messages.date,
      receivedAt: messages.receivedAt,
      seen: messages.seen,
      snippet: messages.snippet,
      hasOtp: messages.hasOtp,
      source: messages.source,
    })
    .from(messages)
    .innerJoin(identities, eq(identities.id, messages.identityId))
    .where(where)
    .orderBy(...order)
    .limit(inboxPage.limit(limit))
  return rows.map(({ position, ...mail }) => ({
    position,
    mail: { ...mail, receivedAt: mail.receivedAt.toISOString() },
  }))
}

export function listAllMailHandler(context: Context): Handler<OperationNamed<'listAllMail'>> {
  return async ({ address, unread, limit, cursor }, { caller, mailbox }) => {
    const named = address ? mailbox : undefined
    const where = and(
      named ? inboxPage.where(named.id) : inView(caller, undefined, context.now()),
      lt(messages.position, decodeCursor('all-mail', cursor, END)),
      unread === undefined ? undefined : unread ? not(messages.seen) : sql`${messages.seen}`,
    )
    const rows = await selectMail(
      context,
      where,
      named ? inboxPage.order : [desc(messages.position)],
      limit + 1,
    )
    const { page, nextCursor } = toPage('all-mail', rows, limit)
    return { messages: page.map(({ mail }) => mail), nextCursor }
  }
}
