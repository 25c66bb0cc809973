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
import { type EventRow, type TaskRow, taskEvents, tasks } from './tables.ts'

export const TASK_ID = /^[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}$/i
// What an event's addresses, time and field names add to its text.
const EVENT_OVERHEAD = 250

/** A task before its first step. */
export type NewTask = Omit<TaskRow, 'position' | 'createdPosition' | 'threadId' | 'lease' | 'historySize'>

/** A step whose mail is already there. */
export interface PastEvent {
  step: Step
  position: number
  mailId: string
  at: Date
}

/** Where tasks change. A step's state, history row and mail commit together. */
export interface Ledger {
  /** `alongside` runs in the same transaction. */
  open(task: NewTask, step: Step, alongside: (at: Date) => Promise<void>): Promise<TaskRow>
  advance(id: string, rule: Rule): Promise<TaskRow>
  /** Stores a task whose steps were taken elsewhere, and mails nobody. Call it in a transaction. */
  restore(
    task: Omit<NewTask, 'state'> & Pick<TaskRow, 'threadId' | 'lease'>,
    events: PastEvent[],
  ): Promise<void>
  /** The task, once any deadline that has passed has taken effect. */
  current(id: string): Promise<TaskRow>
}

/** Woken when the task ends. */
export function taskTopic(id: string): string {
  return `task:${id}`
}

function sizeBeforeEvents({ approval }: Pick<TaskRow, 'approval'>): number {
  return approval ? 2 * JSON.stringify(approval).length : 0
}

function sizeOf({ subject }: Pick<TaskRow, 'subject'>, { body, result }: Step): number {
  return EVENT_OVERHEAD + subject.length + body.length + (result?.length ?? 0)
}

function eventRow(taskId: string, { step, position, mailId, at }: PastEvent): EventRow {
  const { byRecipient, state, body, result = null, approval = null, lease = null, reminderKey = null } = step
  const date = at.toISOString()
  return { taskId, position, mailId, date, byRecipient, state, body, result, approval, lease, reminderKey }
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
    const [task] = TASK_ID.test(id) ? await query.execute({ id }) : []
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
    const { state, nextLease = task.lease } = step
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
      historySize: task.historySize + sizeOf(task, step),
    }
    await Promise.all([
      save.execute(next),
      insertEvent.execute(eventRow(task.id, { step, position, mailId: String(mailId), at })),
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
      const historySize = sizeBeforeEvents(fields)
      const task = { ...fields, position: 0, createdPosition: 0, threadId: '', lease: null, historySize }
      const mail = await prepare(task, step)
      return db.transaction(async () => {
        const at = now()
        const opened = await write(task, step, mail, at)
        await alongside(at)
        return opened
      })
    },
    async restore(fields, events) {
      const [first, last] = [events[0], events.at(-1)] as [PastEvent, PastEvent]
      const task = {
        ...fields,
        state: last.step.state,
        position: last.position,
        createdPosition: first.position,
        historySize: events.reduce((size, { step }) => size + sizeOf(fields, step), sizeBeforeEvents(fields)),
      }
      await save.execute(task)
      await Promise.all(events.map((event) => insertEvent.execute(eventRow(task.id, event))))
      await followDeadline({ ...task, position: 0 }, task)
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
