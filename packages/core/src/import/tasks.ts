import { parseMail } from '@openagentemail/mime'
import { and, eq, isNull } from 'drizzle-orm'
import { download } from '../catch-all/copy.ts'
import { MAX_UIDS_PER_COMMAND } from '../catch-all/inbox.ts'
import type { Session } from '../catch-all/session.ts'
import { catchAllMail } from '../catch-all/tables.ts'
import { headersIn } from '../catch-all/trace.ts'
import { hasValidStamp } from '../messages/stamp.ts'
import { tasks } from '../tasks/tables.ts'
import { batchesOf, IMPORT_TOPIC } from './records.ts'
import { oldStampSecret } from './settings.ts'
import { importState } from './tables.ts'
import { logSummary, Tally } from './tally.ts'
import { History } from './task-history.ts'
import { verifyTaskStamp } from './task-stamp.ts'
import { storeTask } from './task-store.ts'

const MAILS_PER_FETCH = 10
const UNVERIFIED =
  'Its task stamp does not verify. If 0.x had another secret, set IMPORT_SIGNING_SECRET, restart and import again.'
const LATE =
  'It came after the first import, so it changes no task. If 0.x has run since, import into an empty database.'
const UNREAD = 'One of its mails cannot be read, or is over MAX_MESSAGE_BYTES. Mend that, and import again.'

interface Listed {
  uid: number
  size: number
  receivedAt: Date
}
/** Every task mail is held at once, so its headers are not. */
type Verified = Listed & { taskId: string }

function listTaskMail({ context, start }: Session): Promise<Listed[]> {
  const { uid, size, receivedAt, generation, task } = catchAllMail
  return context.db.orm
    .selectDistinctOn([uid], { uid, size, receivedAt })
    .from(catchAllMail)
    .where(and(eq(generation, start.generation), eq(task, true)))
    .orderBy(uid)
}

async function verify(session: Session, listed: Listed[], tally: Tally): Promise<Verified[]> {
  const secret = oldStampSecret(session.context.settings)
  const uids = listed.map(({ uid }) => uid)
  const heads = new Map(
    (await download(session, uids, { headers: true })).map((one) => [one.uid, one.headers]),
  )
  return listed.flatMap((mail) => {
    const head = heads.get(mail.uid)
    const stamped = secret && head && verifyTaskStamp(secret, headersIn(head))
    if (stamped) return { ...mail, taskId: stamped.id }
    tally.leaveOut(`mail ${mail.uid}`, head ? UNVERIFIED : 'The mailbox no longer gives this task mail.')
    return []
  })
}

/** Undefined unless every mail could be read: a task is stored once, so it must be whole. */
async function readHistory(session: Session, mails: Verified[], tally: Tally): Promise<History | undefined> {
  const { settings } = session.context
  const secret = oldStampSecret(settings) as string
  const history = new History()
  for (const batch of batchesOf(mails, MAILS_PER_FETCH)) {
    const uids = batch.flatMap(({ uid, size }) => (size <= settings.MAX_MESSAGE_BYTES ? uid : []))
    const fetched = await download(session, uids, { source: true })
    for (const { uid, receivedAt } of batch) {
      const raw = fetched.find((one) => one.uid === uid && one.source)?.source
      const stamped = raw && verifyTaskStamp(secret, headersIn(raw))
      if (!raw || !stamped) return undefined
      try {
        const mail = await parseMail(raw)
        const sealed = hasValidStamp(secret, mail)
        const date = new Date(mail.date ?? receivedAt)
        const refusal = history.add({ uid, stamped, mail, sealed, date })
        if (refusal) tally.leaveOut(`mail ${uid}`, refusal)
      } catch {
        // Whoever holds a stamp can put any body under it, and that must not stop the follower.
        tally.leaveOut(`mail ${uid}`, 'The body of this task mail cannot be parsed.')
      }
    }
  }
  return history
}

/** In the mailbox's order, so that lists of tasks come last updated first. */
async function reservePositions({ context }: Session, mails: Verified[]): Promise<Map<number, number>> {
  const rows = await context.db.query<{ position: string }>(
    `select nextval('positions') as position from generate_series(1, $1::integer) order by 1`,
    [mails.length],
  )
  return new Map(mails.map(({ uid }, index) => [uid, Number(rows[index]?.position)]))
}

/**
 * Rebuilds 0.x's tasks if an import has asked for that, pausing often so that new mail goes first. It never
 * changes a task that is here, so no mail can once its task is stored.
 */
export async function* rebuildTasks(session: Session): AsyncGenerator<void> {
  const { db, log } = session.context
  const [asked] = await db.orm.select().from(importState).where(isNull(importState.tasks))
  if (!asked) return
  // Lets the follower copy what the import has just made due.
  yield
  const tally = new Tally()
  const verified: Verified[] = []
  const inTime = (await listTaskMail(session)).filter(({ uid, receivedAt }) => {
    if (receivedAt > asked.mailUntil) tally.leaveOut(`mail ${uid}`, LATE)
    return receivedAt <= asked.mailUntil
  })
  for (const batch of batchesOf(inTime, MAX_UIDS_PER_COMMAND)) {
    verified.push(...(await verify(session, batch, tally)))
    yield
  }
  const positions = await reservePositions(session, verified)
  // By their first mail, so a parent comes before its children.
  const byTask = new Map<string, Verified[]>(verified.map(({ taskId }) => [taskId, []]))
  for (const mail of verified) byTask.get(mail.taskId)?.push(mail)

  let [imported, earlier] = [0, 0]
  for (const [id, mails] of byTask) {
    yield
    if ((await db.orm.$count(tasks, eq(tasks.id, id))) > 0) {
      earlier++
      continue
    }
    const history = await readHistory(session, mails, tally)
    if (!history) {
      tally.leaveOut(`task ${id}`, UNREAD)
      continue
    }
    const isStored = await db.transaction(async () => {
      await db.lock(IMPORT_TOPIC)
      await session.lease.save()
      return storeTask(session, { history, positions, tally })
    })
    if (isStored) imported++
  }
  tally.count('Tasks', imported, earlier)
  await db.orm.update(importState).set({ tasks: tally.summary }).where(eq(importState.round, asked.round))
  logSummary(log, tally.summary, 'Rebuilt the tasks of 0.x from the catch-all mailbox.')
}
