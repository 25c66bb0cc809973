import { and, eq, inArray } from 'drizzle-orm'
import { retentionCutoff } from '../retention/retention.ts'
import { MAX_UIDS_PER_COMMAND } from './inbox.ts'
import type { Session } from './session.ts'
import { catchAllMail } from './tables.ts'

/** Deletes a batch of mail that is past RETENTION_DAYS and went to identities alone. True if more may follow. */
export async function purgeMail({ context, inbox, lease, start }: Session): Promise<boolean> {
  const { db, log } = context
  const cutoff = retentionCutoff(context)
  if (!cutoff) return false
  const expired = await db.query<{ uid: string }>(
    `select uid from catch_all_mail where generation = $1 group by uid
     having bool_and(state = 'copied' and received_at < $2 and not task) order by uid limit ${MAX_UIDS_PER_COMMAND}`,
    [start.generation, cutoff],
  )
  if (expired.length === 0) return false
  const uids = expired.map(({ uid }) => Number(uid))
  await lease.save()
  if (!(await inbox.delete(uids))) {
    log.warn(
      {},
      'Expired mail stays in the catch-all mailbox: its server lacks UIDPLUS, or refused to delete.',
    )
    return false
  }
  await db.orm
    .delete(catchAllMail)
    .where(and(eq(catchAllMail.generation, start.generation), inArray(catchAllMail.uid, uids)))
  return true
}
