import { createHash } from 'node:crypto'
import { composeMail, type ParsedMail, parseMail, replaceHeader } from '@openagentemail/mime'
import { clientRightsOf, requireRecipientsWithin, rulesBinding } from '@openagentemail/policy'
import { ApiError } from '@openagentemail/tool-schema'
import type { AppendResponseObject } from 'imapflow'
import type { Input, Output } from '../../context.ts'
import { confirmedFor, folderFor } from '../imap/commands.ts'
import type { Lease } from '../imap/pool.ts'
import type { Scope } from '../mail.ts'
import { expunge } from '../organizing/expunge.ts'
import { change } from '../organizing/targets.ts'
import { fetchWhole } from '../reading/message.ts'
import { newMessageId, reachOf } from './addresses.ts'
import { draftOf } from './compose.ts'
import type { Outgoing } from './deliver.ts'

export async function append(
  { client, changing }: Lease,
  path: string,
  raw: Buffer,
  flags: string[],
): Promise<AppendResponseObject> {
  changing()
  return confirmedFor(client, path, () => client.append(path, raw, flags))
}

export function saveDraft({ session, account }: Scope, raw: Buffer): Promise<AppendResponseObject> {
  return session.pool.use(async (lease) => {
    const path = await folderFor(lease.client, 'Drafts', account.mail.draftsFolder)
    return append(lease, path, raw, ['\\Draft', '\\Seen'])
  })
}

export async function createDraft(
  scope: Scope,
  input: Input<'createAccountDraft'>,
): Promise<Output<'createAccountDraft'>> {
  const draft = await draftOf(scope, input)
  requireRecipientsWithin(rulesBinding(clientRightsOf(scope.call.caller)), reachOf(scope.account, draft))
  const raw = await composeMail(draft)
  const { destination, uid } = await saveDraft(scope, raw)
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

export interface SavedDraft extends Outgoing {
  folder: string
  /** As it is in the folder. `raw` is the same, dated now. */
  source: Buffer
  mail: ParsedMail
  discard(): Promise<void>
}

/** A saved draft, dated now. */
export async function readDraft({ session, account, now }: Scope, uid: number): Promise<SavedDraft> {
  const path = await session.pool.use(({ client }) => folderFor(client, 'Drafts', account.mail.draftsFolder))
  const { source, flags } = await fetchWhole(session, path, uid, { anew: true })
  if (flags?.has('\\Deleted'))
    throw new ApiError('not_found', `Draft ${uid} was deleted or replaced. List ${path} again.`)
  const mail = await parseMail(source)
  const { to, cc, bcc, replyTo, subject, messageId: ownId } = mail
  // The same at each reading, as held mail is known by it.
  const messageId =
    ownId ??
    newMessageId(account, createHash('sha256').update(`${uid} `).update(source).digest('hex').slice(0, 32))
  const dated = replaceHeader(source, 'Date', now().toUTCString().replace('GMT', '+0000'))
  return {
    to,
    cc,
    bcc,
    replyTo,
    subject,
    folder: path,
    source,
    mail,
    messageId,
    raw: replaceHeader(dated, 'Message-ID', messageId),
    discard: () => session.removing(() => change(session, path, [uid], (folder) => expunge(folder, [uid]))),
  }
}
