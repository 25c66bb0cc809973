import { requireCapability } from '@openagentemail/policy'
import { ApiError } from '@openagentemail/tool-schema'
import type { CopyResponseObject, ImapFlow } from 'imapflow'
import type { Input, Output } from '../../context.ts'
import { unknownFolder } from '../errors.ts'
import { confirmedFor, isGmail, isSelectable, type OpenFolder, open } from '../imap/commands.ts'
import type { Scope } from '../mail.ts'
import { expunge } from './expunge.ts'
import { change, targetsOf } from './targets.ts'

const TRASH_NAMES = /^(?:trash|deleted items|deleted messages|bin|papierkorb)$/i

async function move(folder: OpenFolder, uids: number[], destination: string): Promise<CopyResponseObject> {
  const { client } = folder
  if (!destination) throw unknownFolder(destination)
  // imapflow's own stand-in for MOVE expunges other clients' mail too.
  const command = client.capabilities.has('MOVE') ? 'messageMove' : 'messageCopy'
  const copied = await confirmedFor(client, destination, () =>
    client[command](uids, destination, { uid: true }),
  )
  if (command === 'messageCopy') await expunge(folder, uids)
  return copied
}

export async function moveMessages(
  { session }: Scope,
  input: Input<'moveAccountMessages'>,
): Promise<Output<'moveAccountMessages'>> {
  const { source_mailbox: from, destination_mailbox: to } = input
  const { uid, uids } = targetsOf(input)
  await session.removing(() => change(session, from, uids, (folder) => move(folder, uids, to)))
  return { success: true, from, to, uid, uids }
}

async function findTrash(client: ImapFlow): Promise<string | undefined> {
  const folders = (await client.list()).filter(isSelectable)
  return (
    folders.find(({ specialUse }) => specialUse === '\\Trash') ??
    folders.find(({ name }) => TRASH_NAMES.test(name))
  )?.path
}

async function moveToTrash(folder: OpenFolder, uids: number[]): Promise<string> {
  const trash = await findTrash(folder.client)
  if (!trash || trash === folder.mailbox.path) {
    const cause = trash ? `The mail is in ${trash} already` : 'This account has no Trash folder'
    throw new ApiError(
      'no_trash',
      `${cause}, so nothing was deleted. To delete for good, pass permanent: true.`,
    )
  }
  await move(folder, uids, trash)
  return trash
}

async function deleteForGood(folder: OpenFolder, uids: number[]): Promise<null> {
  const { client, mailbox } = folder
  // Outside its Trash, Gmail only takes a label off an expunged message.
  const trash = isGmail(client) && (await findTrash(client))
  if (trash && trash !== mailbox.path) {
    const { uidMap } = await move(folder, uids, trash)
    if (!uidMap)
      throw new ApiError('mail_server_failed', `The mail was only moved to ${trash}. Delete it there.`)
    await expunge(await open(client, trash, { readOnly: false }), [...uidMap.values()])
  } else await expunge(folder, uids)
  return null
}

export async function deleteMessages(
  { session, call }: Scope,
  input: Input<'deleteAccountMessages'>,
): Promise<Output<'deleteAccountMessages'>> {
  const { mailbox, permanent } = input
  const { uid, uids } = targetsOf(input)
  if (permanent) requireCapability(call.caller, 'destructive', 'delete for good')
  const remove = permanent ? deleteForGood : moveToTrash
  const moved_to = await session.removing(() =>
    change<string | null>(session, mailbox, uids, (folder) => remove(folder, uids)),
  )
  return { success: true, mailbox, uid, uids, permanent, moved_to }
}
