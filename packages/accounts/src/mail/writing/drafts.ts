import { composeMail, type ParsedMail, parseMail, replaceHeader } from '@openagentemail/mime'
import { ApiError } from '@openagentemail/tool-schema'
import type { AppendResponseObject } from 'imapflow'
import type { Input, Output } from '../../context.ts'
import { confirmed, folderFor, rethrowFor } from '../imap/commands.ts'
import type { Lease } from '../imap/pool.ts'
import type { Scope } from '../mail.ts'
import { expunge } from '../organizing/expunge.ts'
import { change } from '../organizing/targets.ts'
import { fetchWhole } from '../reading/message.ts'
import { draftOf, newMessageId } from './compose.ts'

export async function append(
  { client, changing }: Lease,
  path: string,
  raw: Buffer,
  flags: string[],
): Promise<AppendResponseObject> {
  changing()
  return confirmed(client, () => client.append(path, raw, flags)).catch(rethrowFor(path))
}

export async function createDraft(
  scope: Scope,
  input: Input<'createAccountDraft'>,
): Promise<Output<'createAccountDraft'>> {
  const draft = await draftOf(scope, input)
  const raw = await composeMail(draft)
  const { destination, uid } = await scope.session.pool.use(async (lease) => {
    const path = await folderFor(lease.client, 'Drafts', scope.account.mail.draftsFolder)
    return append(lease, path, raw, ['\\Draft', '\\Seen'])
  })
  const to = draft.to.map(({ address }) => address)
  return {
    success: true,
    folder: destination,
    bytes: raw.length,
    to,
    subject: draft.subject,
    ...(uid && { uid }),
  }
}

export interface SavedDraft extends Pick<ParsedMail, 'to' | 'cc' | 'bcc'> {
  raw: Buffer
  messageId: string
  discard(): Promise<void>
}

/** A saved draft, dated now. */
export async function readDraft({ session, account, now }: Scope, uid: number): Promise<SavedDraft> {
  const path = await session.pool.use(({ client }) => folderFor(client, 'Drafts', account.mail.draftsFolder))
  const { source, flags } = await fetchWhole(session, path, uid)
  if (flags?.has('\\Deleted'))
    throw new ApiError('not_found', `Draft ${uid} was deleted or replaced. List ${path} again.`)
  const { to, cc, bcc, messageId: ownId } = await parseMail(source)
  const messageId = ownId ?? newMessageId(account)
  const dated = replaceHeader(source, 'Date', now().toUTCString().replace('GMT', '+0000'))
  return {
    to,
    cc,
    bcc,
    messageId,
    raw: replaceHeader(dated, 'Message-ID', messageId),
    discard: () => session.removing(() => change(session, path, [uid], (folder) => expunge(folder, [uid]))),
  }
}
