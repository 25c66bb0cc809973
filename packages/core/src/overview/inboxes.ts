import type { Handler } from '@openagentemail/policy'
import { MAX_UNREAD_COUNTED, type OperationNamed } from '@openagentemail/tool-schema'
import { and, desc, ilike, lt, or, sql } from 'drizzle-orm'
import type { Context } from '../context.ts'
import { decodeCursor, END, toPage } from '../database/cursor.ts'
import { identities } from '../identities/tables.ts'
import { inboxBefore } from '../messages/inbox-order.ts'
import { inView } from './audience.ts'

const UNREAD_MAIL = inboxBefore('identities.id', String(END), String(MAX_UNREAD_COUNTED), 'not seen')
const LAST_MAIL = inboxBefore('identities.id', String(END), '1')
const unread = sql.raw(`(select count(*) from (select from messages ${UNREAD_MAIL}) counted)`).mapWith(Number)
const lastMailAt = sql<Date | null>`(select received_at from messages ${sql.raw(LAST_MAIL)})`

export function listInboxesHandler({ db, now }: Context): Handler<OperationNamed<'listInboxes'>> {
  return async ({ search, limit, cursor }, { caller }) => {
    const pattern = search && `%${search.trim().replace(/[\\%_]/g, '\\$&')}%`
    const { id: position, address, name, createdAt, expiresAt, canNotifyUser } = identities
    const rows = await db.orm
      .select({ position, address, name, createdAt, expiresAt, canNotifyUser, unread, lastMailAt })
      .from(identities)
      .where(
        and(
          inView(caller, undefined, now()),
          lt(position, decodeCursor('inboxes', cursor, END)),
          pattern ? or(ilike(address, pattern), ilike(name, pattern)) : undefined,
        ),
      )
      .orderBy(desc(position))
      .limit(limit + 1)
    const { page, nextCursor } = toPage('inboxes', rows, limit)
    const inboxes = page.map((row) => ({
      address: row.address,
      name: row.name ?? undefined,
      createdAt: row.createdAt.toISOString(),
      expiresAt: row.expiresAt?.toISOString(),
      canNotifyUser: row.canNotifyUser,
      unread: row.unread,
      lastMailAt: row.lastMailAt?.toISOString(),
    }))
    return { inboxes, nextCursor }
  }
}
