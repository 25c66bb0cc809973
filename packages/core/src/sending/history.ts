import type { Handlers } from '@openagentemail/policy'
import { notYours } from '@openagentemail/policy'
import { ApiError, type Sent, type sendingOperations } from '@openagentemail/tool-schema'
import { and, desc, eq, lt } from 'drizzle-orm'
import type { Context } from '../context.ts'
import { decodeCursor, END, toPage } from '../database/cursor.ts'
import type { IdentityDirectory } from '../identities/directory.ts'
import { type SendRow, sends } from './tables.ts'

export function toSent(row: SendRow): Sent {
  const recipients = row.recipients.filter(({ archive }) => !archive)
  const failed = recipients.every(({ status }) => status === 'failed' || status === 'bounced')
  return {
    id: row.id,
    schemaVersion: 1,
    sentAt: row.sentAt.toISOString(),
    from: row.from,
    to: row.to,
    subject: row.subject,
    messageId: row.messageId,
    result: failed ? 'failed' : 'queued',
    error: failed ? 'smtp_error' : undefined,
    source: row.source,
    recipients,
  }
}

export function historyHandlers(
  { db, now }: Context,
  directory: IdentityDirectory,
): Omit<Handlers<typeof sendingOperations>, 'sendMessage'> {
  return {
    async listSent({ id, limit, cursor }, { mailbox }) {
      const list = `sent:${mailbox?.id ?? 'all'}`
      const rows = await db.orm
        .select()
        .from(sends)
        .where(
          and(
            mailbox && eq(sends.identityId, mailbox.id),
            id === undefined ? undefined : eq(sends.id, id),
            lt(sends.position, decodeCursor(list, cursor, END)),
          ),
        )
        .orderBy(desc(sends.position))
        .limit(limit + 1)
      const { page, nextCursor = null } = toPage(list, rows, limit)
      return { items: page.map(toSent), nextCursor, queryNow: now().toISOString() }
    },

    async getSent({ id }, { caller }) {
      const [row] = await db.orm.select().from(sends).where(eq(sends.id, id))
      if (!row) throw new ApiError('not_found', 'No send has this id. List the send history to get the ids.')
      if (caller.kind === 'identity' && row.identityId !== caller.mailbox.id) {
        const { parentId } = await directory.details({ id: row.identityId })
        if (parentId !== caller.mailbox.id) throw notYours(caller)
      }
      return toSent(row)
    },
  }
}
