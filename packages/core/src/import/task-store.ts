import { eq } from 'drizzle-orm'
import type { Session } from '../catch-all/session.ts'
import type { PastEvent } from '../tasks/ledger.ts'
import { tasks } from '../tasks/tables.ts'
import { NO_OWNER, pastOwners } from './owners.ts'
import type { Tally } from './tally.ts'
import type { History, TaskMail } from './task-history.ts'

/** Marks the inbox's copy as part of the task's record, and gives its id. */
async function linkMail({ context, start }: Session, source: TaskMail, readerId: number): Promise<string> {
  const { uid, stamped, mail } = source
  const [column, value] = uid > start.spentUid ? ['id', uid] : ['message_id', mail.messageId]
  const [copy] = await context.db.query<{ id: string }>(
    `update messages set task_id = $1, task_state = $2 where position = (
       select position from messages where identity_id = $3 and ${column} = $4 order by ${column}, id limit 1)
     returning id`,
    [stamped.id, stamped.state, readerId, value],
  )
  return String(copy?.id ?? uid)
}

/** In a transaction. False if the task is left out. */
export async function storeTask(
  session: Session,
  { history, positions, tally }: { history: History; positions: Map<number, number>; tally: Tally },
): Promise<boolean> {
  const { db, now } = session.context
  const first = history.events[0]?.source
  if (!first) return false
  const { id, from, to, parentId } = first.stamped
  const owners = await pastOwners(session.context, [from, to])
  const [fromId, toId] = [owners.get(from), owners.get(to)]
  if (!fromId || !toId) {
    tally.leaveOut(`task ${id}`, NO_OWNER)
    return false
  }
  const [parent] = parentId ? await db.orm.select().from(tasks).where(eq(tasks.id, parentId)) : []

  const events: PastEvent[] = []
  for (const { source, step } of history.events) {
    const mailId = await linkMail(session, source, step.byRecipient ? fromId : toId)
    events.push({ step, mailId, position: positions.get(source.uid) as number, at: source.date })
  }
  const { approval, lease } = history
  await session.tasks.restore(
    {
      id,
      fromId,
      toId,
      from,
      to,
      subject: first.mail.subject,
      threadId: first.mail.messageId ?? `<${id}@${session.context.domains[0]}>`,
      parentId: parentId ?? null,
      parentReaders: parent ? [parent.fromId, parent.toId] : null,
      ancestors: parent ? parent.ancestors + 1 : 0,
      approval,
      lease: lease && lease.until <= now().getTime() ? { ...lease, tokenHash: null } : lease,
    },
    events,
  )
  return true
}
