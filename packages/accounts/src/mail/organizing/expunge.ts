import { ApiError } from '@openagentemail/tool-schema'
import { confirmed, fetchRows, type OpenFolder, search } from '../imap/commands.ts'

const BY_UID = { uid: true, silent: true }

/** Deletes these messages for good, and no others. Run it inside `session.removing`. */
export async function expunge(folder: OpenFolder, uids: number[]): Promise<void> {
  const { client, mailbox } = folder
  // Without UIDPLUS, EXPUNGE takes all that any client has marked. RFC 4315 §2.1: unmark those meanwhile.
  const marked = client.capabilities.has('UIDPLUS') ? [] : await search(folder, { deleted: true })
  const spared = marked.filter((uid) => !uids.includes(uid))
  if (spared.length > 0)
    await confirmed(client, () => client.messageFlagsRemove(spared, ['\\Deleted'], BY_UID))
  try {
    await confirmed(client, () => client.messageDelete(uids, BY_UID))
  } finally {
    if (spared.length > 0)
      await confirmed(client, () => client.messageFlagsAdd(spared, ['\\Deleted'], BY_UID))
  }
  const left = (await fetchRows(folder, uids, {})).map(({ uid }) => uid)
  if (left.length > 0) {
    throw new ApiError(
      'mail_server_failed',
      `The IMAP server kept uid ${left.join(', ')} in ${mailbox.path}.`,
    )
  }
}
