import { isDeepStrictEqual } from 'node:util'
import { eq, sql } from 'drizzle-orm'
import type { Context } from '../context.ts'
import { placeholders } from '../database/placeholders.ts'
import { toMailbox } from '../identities/directory.ts'
import { type OutgoingMail, prepareOutgoing } from '../sending/outgoing.ts'
import type { Services } from '../services.ts'
import { deadlineOf, overdueStep } from './deadlines.ts'
import { taskMail } from './mail.ts'
import { noSuchTask } from './participants.ts'
import { isFinal, type Rule, type Step } from './step.ts'
import { type TaskRow, taskEvents, tasks } from './tables.ts'

const UUID = /^[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}$/i
// What an event's addresses, time and field names add to its text.
const EVENT_OVERHEAD = 250

/** A task before its first step. */
export type NewTask = Omit<TaskRow, 'position' | 'createdPosition' | 'threadId' | 'lease' | 'historySize'>

/** Where tasks change. A step's state, history row and mail commit together. */
export interface Ledger {
  /** `alongside` runs in the same transaction. */
  open(task: NewTask, step: Step, alongside: (at: Date) => Promise<void>): Promise<TaskRow>
  advance(id: string, rule: Rule): Promise<TaskRow>
  /** The task, once any deadline that has passed has taken effect. */
  current(id: string): Promise<TaskRow>
}

/** Woken when the task ends. */
export function taskTopic(id: string): string {
  return `task:${id}`
}

export function createLedger(context: Context, services: Services): Ledger {
  const { db, jobs, now, signingSecret } = context
  const byId = eq(tasks.id, sql.placeholder('id'))
  const select = db.orm.select().from(tasks).where(byId).prepare('task')
  const selectLocked = db.orm.select().from(tasks).where(byId).for('update').prepare('lock_task')
  const insertEvent = db.orm.insert(taskEvents).values(placeholders(taskEvents)).prepare('add_task_event')
  const save = db.orm
    .insert(tasks)
    .values(placeholders(tasks))
    .onConflictDoUpdate({
      target: tasks.id,
      set: {
        position: sql`excluded.position`,
        state: sql`excluded.state`,
        lease: sql`excluded.lease`,
        historySize: sql`excluded.history_size`,
      },
    })
    .prepare('save_task')

  const deadlines = jobs.define<string>('task-deadline', {
    concurrency: 4,
    run: async ({ payload: id }) => deadlineOf(await current(id))?.at ?? null,
  })

  async function load(id: string, query = select): Promise<TaskRow> {
    const [task] = UUID.test(id) ? await query.execute({ id }) : []
    if (!task) throw noSuchTask()
    return task
  }

  function prepare(task: TaskRow, step: Step): Promise<OutgoingMail> {
    return prepareOutgoing(context, services, taskMail(signingSecret, task, step))
  }

  /** One job follows a deadline for as long as there is one, however often it moves. */
  async function followDeadline(before: TaskRow, after: TaskRow): Promise<void> {
    const had = before.position > 0 && deadlineOf(before)
    const has = deadlineOf(after)
    if (has && !had) await deadlines.enqueue(after.id, { runAt: has.at, lane: after.id })
    if (had && !has) await deadlines.cancel(after.id)
  }

  async function write(task: TaskRow, step: Step, mail: OutgoingMail, at: Date): Promise<TaskRow> {
    const { state, body, result = null, approval = null, lease = null, nextLease = task.lease } = step
    const other = toMailbox(
      await services.directory.details({ id: step.byRecipient ? task.fromId : task.toId }),
      at,
    )
    const [[stored] = []] = await services.delivery.store([
      { mail, recipients: [other], origin: 'local', task: { id: task.id, state }, quiet: other.removed },
    ])
    if (!stored) throw new Error('A task’s mail was taken for a repeat.')
    const { position, id: mailId } = stored.row
    const next = {
      ...task,
      position,
      createdPosition: task.createdPosition || position,
      threadId: task.threadId || mail.messageId,
      state,
      lease: nextLease,
      historySize:
        task.historySize + EVENT_OVERHEAD + task.subject.length + body.length + (result?.length ?? 0),
    }
    const event = { ...step, taskId: task.id, position, mailId: String(mailId), date: at.toISOString() }
    await Promise.all([
      save.execute(next),
      insertEvent.execute({ ...event, result, approval, lease }),
      followDeadline(task, next),
    ])
    if (isFinal(state)) await db.publish(taskTopic(task.id))
    return next
  }

  /** Mail is made before the row is locked. If the step is then no longer the one to take, this gives undefined. */
  async function attempt(task: TaskRow, step: Step, stepUnderLock: Rule): Promise<TaskRow | undefined> {
    const mail = await prepare(task, step)
    return db.transaction(async () => {
      const locked = await load(task.id, selectLocked)
      const at = now()
      return isDeepStrictEqual(stepUnderLock(locked, at), step) ? write(locked, step, mail, at) : undefined
    })
  }

  async function current(id: string): Promise<TaskRow> {
    for (;;) {
      const task = await load(id)
      const overdue = overdueStep(task, now())
      if (!overdue) return task
      await attempt(task, overdue, overdueStep)
    }
  }

  return {
    current,
    async open(fields, step, alongside) {
      const historySize = fields.approval ? 2 * JSON.stringify(fields.approval).length : 0
      const task = { ...fields, position: 0, createdPosition: 0, threadId: '', lease: null, historySize }
      const mail = await prepare(task, step)
      return db.transaction(async () => {
        const at = now()
        const opened = await write(task, step, mail, at)
        await alongside(at)
        return opened
      })
    },
    async advance(id, rule) {
      for (;;) {
        const task = await current(id)
        const asked = now()
        const step = rule(task, asked)
        if (!step) return task
        const next = await attempt(task, step, (locked, at) => overdueStep(locked, at) ?? rule(locked, asked))
        if (next) return next
      }
    },
  }
}
