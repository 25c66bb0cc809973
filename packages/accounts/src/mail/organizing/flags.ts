import { requireCapability } from '@openagentemail/policy'
import { ApiError } from '@openagentemail/tool-schema'
import type { Input, Output } from '../../context.ts'
import { confirmed, fetchRows, flagsOf } from '../imap/commands.ts'
import type { Scope } from '../mail.ts'
import { change, targetsOf } from './targets.ts'

function has(flags: string[], flag: string): boolean {
  return flags.some((other) => other.toLowerCase() === flag.toLowerCase())
}

export async function setFlags(
  { session, call }: Scope,
  input: Input<'flagAccountMessages'>,
): Promise<Output<'flagAccountMessages'>> {
  const { mailbox, add = [], remove = [] } = input
  const { uid, uids } = targetsOf(input)
  if (add.length + remove.length === 0 || add.some((flag) => has(remove, flag))) {
    throw new ApiError('invalid_request', 'Give flags to add, to remove or both, and none in both lists.')
  }
  // The next client to close the folder would delete the message for good.
  if (has(add, '\\Deleted')) requireCapability(call.caller, 'destructive', 'set \\Deleted')

  const rows = await change(session, mailbox, uids, async (folder) => {
    const { client } = folder
    const options = { uid: true, silent: true }
    if (add.length > 0) await confirmed(client, () => client.messageFlagsAdd(uids, add, options))
    if (remove.length > 0) await confirmed(client, () => client.messageFlagsRemove(uids, remove, options))
    return fetchRows(folder, uids, { flags: true })
  })
  // A server may answer OK and ignore a flag.
  const now = new Map(rows.map((row) => [row.uid, flagsOf(row)]))
  const ignored = [...add, ...remove].filter((flag) =>
    uids.some((each) => has(now.get(each) ?? [], flag) !== has(add, flag)),
  )
  if (ignored.length > 0)
    throw new ApiError(
      'mail_server_failed',
      `The IMAP server did not change ${ignored.join(', ')} in ${mailbox}.`,
    )
  return { success: true, mailbox, uid, uids, flags: now.get(uid) ?? [] }
}

export async function markRead(
  scope: Scope,
  { read, ...input }: Input<'markAccountMessages'>,
): Promise<Output<'markAccountMessages'>> {
  const { flags: _, ...done } = await setFlags(scope, { ...input, [read ? 'add' : 'remove']: ['\\Seen'] })
  return { ...done, read }
}
