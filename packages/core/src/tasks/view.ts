import type { Caller } from '@openagentemail/policy'
import type { Task, TaskApproval, TaskMessage } from '@openagentemail/tool-schema'
import { asc, sql } from 'drizzle-orm'
import type { Context } from '../context.ts'
import { heldLease, untilOf } from './leases.ts'
import { type EventRow, type TaskRow, taskEvents } from './tables.ts'

/** Tasks with their histories, as one caller may see them. */
export interface View {
  one(row: TaskRow, caller: Caller): Promise<Task>
  many(rows: TaskRow[], caller: Caller): Promise<Task[]>
}

export function partiesOf(
  { from, to }: TaskRow,
  { byRecipient }: Pick<EventRow, 'byRecipient'>,
): { from: string; to: string } {
  return byRecipient ? { from: to, to: from } : { from, to }
}

export function toApproval({ approval, to }: TaskRow): TaskApproval | undefined {
  return approval ? { ...approval, reviewer: to } : undefined
}

export function approvalEvent(name: NonNullable<EventRow['approval']>): NonNullable<TaskMessage['approval']> {
  return name === 'request' || name === 'expired' ? { type: name } : { type: 'decision', decision: name }
}

function toMessage(task: TaskRow, event: EventRow): TaskMessage {
  const message: TaskMessage = {
    id: event.mailId,
    ...partiesOf(task, event),
    subject: task.subject,
    date: event.date,
    state: event.state,
    body: event.body,
  }
  if (event.result !== null) message.result = JSON.parse(event.result)
  if (event.approval) {
    const about =
      event.approval === 'request' ? { snapshot: toApproval(task) } : { digest: task.approval?.digest }
    message.approval = { ...approvalEvent(event.approval), ...about }
  }
  return message
}

export function createView({ db, settings }: Context): View {
  const eventsOf = db.orm
    .select()
    .from(taskEvents)
    .where(sql`${taskEvents.taskId} = any(${sql.placeholder('ids')})`)
    .orderBy(asc(taskEvents.position))
    .prepare('task_events')

  function toTask(row: TaskRow, allEvents: EventRow[], caller: Caller): Task {
    const events = allEvents.filter(({ position }) => position <= row.position)
    const messages = events.map((event) => toMessage(row, event))
    // Of a lease's events, only the claim sets the state.
    const current = events.findLastIndex(({ lease }) => !lease || lease === 'claim')
    const readsParent = caller.kind === 'admin' || row.parentReaders?.includes(caller.mailbox.id)
    const lease = heldLease(row)
    return {
      id: row.id,
      from: row.from,
      to: row.to,
      subject: row.subject,
      state: row.state,
      createdAt: events[0]?.date ?? '',
      updatedAt: events.at(-1)?.date ?? '',
      result: messages[current]?.result,
      parentTaskId: (readsParent && row.parentId) || undefined,
      kind: row.approval ? 'approval' : undefined,
      approval: toApproval(row),
      claimedUntil: lease && untilOf(lease),
      leaseGeneration: lease?.generation,
      leaseStatus: lease && !settings.TASK_LEASES_ENABLED ? 'disabled' : undefined,
      messages,
    }
  }

  return {
    one: async (row, caller) => toTask(row, await eventsOf.execute({ ids: [row.id] }), caller),
    async many(rows, caller) {
      const histories = new Map<string, EventRow[]>(rows.map(({ id }) => [id, []]))
      for (const event of await eventsOf.execute({ ids: [...histories.keys()] }))
        histories.get(event.taskId)?.push(event)
      return rows.map((row) => toTask(row, histories.get(row.id) ?? [], caller))
    },
  }
}
