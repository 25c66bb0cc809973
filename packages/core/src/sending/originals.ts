import {
  authorisedMailbox,
  type Call,
  type Directory,
  type Mailbox,
  requirePermission,
} from '@openagentemail/policy'
import { ApiError, messageOperations, type Operation } from '@openagentemail/tool-schema'
import { and, eq } from 'drizzle-orm'
import type { Context } from '../context.ts'
import { noSuchMessage } from '../messages/reader.ts'
import type { Services } from '../services.ts'
import { SEND_ID_PREFIX, sends } from './tables.ts'

const READING = messageOperations.find(({ name }) => name === 'readMessage') as Operation

export interface Original {
  mailbox: Mailbox
  raw: Uint8Array
  source: 'internal' | 'external'
}

/** Stored mail, received or sent, for a caller who may read it. By default it is in the sender's mailbox. */
export type OpenOriginal = (call: Call<Mailbox>, named: { id: string; address?: string }) => Promise<Original>

export function requireMayRead({ caller, via }: Call): void {
  requirePermission(caller, READING, via)
}

export function originalOpener(
  { db }: Context,
  { directory, reader, contents }: Services,
  isDelegated: Directory['isDelegated'],
): OpenOriginal {
  async function locateSent(
    mailbox: Mailbox,
    id: string,
  ): Promise<{ contentId: string; source: 'external' }> {
    const [row] = await db.orm
      .select({ contentId: sends.contentId })
      .from(sends)
      .where(and(eq(sends.id, id), eq(sends.identityId, mailbox.id)))
    if (!row) throw noSuchMessage(mailbox)
    // It may itself quote outside mail.
    return { ...row, source: 'external' }
  }

  return async (call, { id, address = call.mailbox.address }) => {
    requireMayRead(call)
    const isSent = id.startsWith(SEND_ID_PREFIX)
    // A delegation opens the inbox, not what was sent.
    const reach = { find: directory.find, isDelegated: isSent ? async () => false : isDelegated }
    const mailbox = (await authorisedMailbox(reach, call.caller, READING, { address })) as Mailbox
    const { contentId, source } = await (isSent ? locateSent(mailbox, id) : reader.locate(mailbox, id))
    const [raw, { unreadable }] = await Promise.all([contents.raw(contentId), contents.body(contentId)])
    if (unreadable)
      throw new ApiError('invalid_request', `Nothing can be taken from message ${id}: ${unreadable}`)
    return { mailbox, raw, source }
  }
}
