import { type Call, type Caller, type Handlers, notYours } from '@openagentemail/policy'
import { ApiError, type Sent, type sendingOperations } from '@openagentemail/tool-schema'
import { and, desc, eq, lt } from 'drizzle-orm'
import type { Context } from '../context.ts'
import { decodeCursor, END, toPage } from '../database/cursor.ts'
import { type DraftStore, draftTopic } from '../drafts/store.ts'
import type { DraftRow } from '../drafts/tables.ts'
import { toDraft } from '../drafts/view.ts'
import type { IdentityDirectory } from '../identities/directory.ts'
import type { Services } from '../services.ts'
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
    bcc: row.bcc.length > 0 ? row.bcc : undefined,
    subject: row.subject,
    messageId: row.messageId,
    result: failed ? 'failed' : 'queued',
    error: failed ? 'smtp_error' : undefined,
    source: row.source,
    recipients,
  }
}

export async function requireSenderOrParent(
  directory: IdentityDirectory,
  caller: Caller,
  senderId: number,
): Promise<void> {
  if (caller.kind !== 'identity' || senderId === caller.mailbox.id) return
  const { parentId } = await directory.details({ id: senderId })
  if (parentId !== caller.mailbox.id) throw notYours(caller)
}

export function historyHandlers(
  { db, now }: Context,
  { directory, waitRoom }: Services,
  store: DraftStore,
): Omit<Handlers<typeof sendingOperations>, 'sendMessage'> {
  /** The mail with this id, if it is still unsent once any wait is over. */
  async function stillUnsent(
    call: Call,
    id: string,
    timeoutSec: number | undefined,
  ): Promise<DraftRow | undefined> {
    let row: DraftRow | undefined
    async function settled(): Promise<true | undefined> {
      const found = await store.find(id)
      row = !call.mailbox || found?.identityId === call.mailbox.id ? found : undefined
      return row?.status === 'held' || row?.status === 'scheduled' ? undefined : true
    }
    await (timeoutSec ? waitRoom.park(call, { topic: draftTopic(id), timeoutSec }, settled) : settled())
    return row
  }

  return {
    async listSent({ id, waitSec, unsent, limit, cursor }, call) {
      const { mailbox } = call
      if (waitSec && id === undefined)
        throw new ApiError('invalid_request', 'waitSec needs the id of the mail to wait for.')
      if (unsent && id === undefined) {
        const { drafts, nextCursor } = await store.list(mailbox, { limit, cursor })
        return { items: [], unsent: drafts, nextCursor, queryNow: now().toISOString() }
      }
      const draft = id === undefined ? undefined : await stillUnsent(call, id, waitSec)
      if (draft) {
        return {
          items: [],
          unsent: [{ ...toDraft(draft), text: draft.writing.text }],
          nextCursor: null,
          queryNow: now().toISOString(),
        }
      }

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
      if (!row)
        throw new ApiError(
          'not_found',
          'No send has this id. List the send history to get the ids. Unsent mail is in /v1/drafts.',
        )
      await requireSenderOrParent(directory, caller, row.identityId)
      return toSent(row)
    },
  }
}
