import { ApiError } from '@openagentemail/tool-schema'
import { unknownMessages } from '../errors.ts'
import { fetchRows, type OpenFolder, open } from '../imap/commands.ts'
import { visible } from '../reading/screen.ts'
import type { Session } from '../session.ts'

export interface Targets {
  /** The first of `uids`. */
  uid: number
  uids: number[]
}

export function targetsOf({ uid, uids = [] }: Partial<Targets>): Targets {
  const all = [...new Set(uid ? [uid, ...uids] : uids)]
  if (!all[0]) throw new ApiError('invalid_request', 'Give uid, or uids for several messages.')
  return { uid: all[0], uids: all }
}

/** Runs a change once the messages are known to exist: IMAP answers OK to a change of nothing. */
export function change<T>(
  session: Session,
  path: string,
  uids: number[],
  work: (folder: OpenFolder) => Promise<T>,
): Promise<T> {
  return session.pool.use(async ({ client, changing }) => {
    const folder = await open(client, path, { readOnly: false })
    if (folder.mailbox.readOnly)
      throw new ApiError('mail_server_failed', `${path} is read-only for this login.`)
    const present = new Set(
      (await fetchRows(folder, await visible(session, folder, uids), {})).map(({ uid }) => uid),
    )
    const missing = uids.filter((uid) => !present.has(uid))
    if (missing.length > 0) throw unknownMessages(path, missing)
    changing()
    return work(folder)
  }, path)
}
