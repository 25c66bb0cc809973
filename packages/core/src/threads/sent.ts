import type { Call, Mailbox } from '@openagentemail/policy'
import { and, eq, sql } from 'drizzle-orm'
import type { Context } from '../context.ts'
import { placeholders } from '../database/placeholders.ts'
import type { Arrival } from '../messages/delivery.ts'
import { messageRow } from '../messages/message-row.ts'
import { linkReply, THREAD_OF_KEY, threadKeyOf } from './links.ts'
import { sentMessages } from './tables.ts'

/** A delegation opens an inbox, and not what its owner has sent. */
export function maySeeSent({ caller, mailbox }: Call<Mailbox>): boolean {
  return caller.kind !== 'identity' || [mailbox.id, mailbox.parentId].includes(caller.mailbox.id)
}

/** The mail that a call's mailbox sent under this id. */
export async function findSent(
  { db }: Context,
  call: Call<Mailbox>,
  id: string,
): Promise<typeof sentMessages.$inferSelect | undefined> {
  if (!id.startsWith('snd_') || !maySeeSent(call)) return undefined
  const [row] = await db.orm
    .select()
    .from(sentMessages)
    .where(and(eq(sentMessages.id, id), eq(sentMessages.identityId, call.mailbox.id)))
  return row
}

/** Files an arrival that is a send in its sender's thread. It needs the positions lock. */
export function createSentFiler({ db, now }: Context): (arrival: Arrival) => Promise<void> {
  const insert = db.orm
    .insert(sentMessages)
    .values({ ...placeholders(sentMessages), position: sql`nextval('positions')`, threadId: THREAD_OF_KEY })
    .prepare('file_sent')

  return async (arrival) => {
    const { sent, mail } = arrival
    if (!sent) return
    const row = messageRow(arrival, sent.sender, now())
    await Promise.all([
      linkReply(db, sent.sender.id, mail),
      insert.execute({ id: sent.id, sentAt: row.receivedAt, threadKey: threadKeyOf(mail), ...row }),
    ])
  }
}
