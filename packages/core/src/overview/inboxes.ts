import type { Handler } from '@openagentemail/policy'
import { MAX_UNREAD_COUNTED, type OperationNamed } from '@openagentemail/tool-schema'
import { and, desc, ilike, lt, or, sql } from 'drizzle-orm'
import type { Context } from '../context.ts'
import { decodeCursor, END, toPage } from '../database/cursor.ts'
import { identities } from '../identities/tables.ts'
import { inView } from './audience.ts'

const OWN_MAIL = 'from messages where identity_id = identities.id'
const unread = sql
  .raw(`(select count(*) from (select ${OWN_MAIL} and not seen limit ${MAX_UNREAD_COUNTED}) counted)`)
  .mapWith(Number)
const lastMailAt = sql<Date | null>`(select received_at ${sql.raw(OWN_MAIL)} order by position desc limit 1)`

export function listInboxesHandler({ db, now }: Context): Handler<OperationNamed<'listInboxes'>> {
  return async ({ search, limit, cursor }, { caller }) => {
    const pattern = search && `%${search.trim().replace(/[\\%_]/g, '\\$&')}%`
    const { id: position, address, name, createdAt, expiresAt } = identities
    const rows = await db.orm
      .select({ position, address, name, createdAt, expiresAt, unread, lastMailAt })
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
      unread: row.unread,
      lastMailAt: row.lastMailAt?.toISOString(),
    }))
    return { inboxes, nextCursor }
  }
}
