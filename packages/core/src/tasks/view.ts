import type { Caller } from '@openagentemail/policy'
import type { Task, TaskApproval, TaskMessage } from '@openagentemail/tool-schema'
import type { Context } from '../context.ts'
import { heldLease, untilOf } from './leases.ts'
import type { EventRow, TaskRow } from './tables.ts'

type Recorded = Omit<EventRow, 'position'>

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

function toMessage(task: TaskRow, event: Recorded): TaskMessage {
  const message: TaskMessage = {
    id: event.mailId,
    ...partiesOf(task, event),
    subject: task.subject,
    date: event.date,
    state: event.state,
    body: event.body,
  }
  if (event.result !== null) message.result = JSON.parse(event.result)
  if (event.reminderKey !== null) message.kind = 'reminder'
  if (event.reminderKey) message.idempotencyKey = event.reminderKey
  if (event.approval) {
    const about =
      event.approval === 'request' ? { snapshot: toApproval(task) } : { digest: task.approval?.digest }
    message.approval = { ...approvalEvent(event.approval), ...about }
  }
  return message
}

export function createView({ db, settings }: Context): View {
  /** Lateral, so that each history is one look-up in the index, whatever the table's statistics say. */
  function eventsOf(rows: TaskRow[]): Promise<Recorded[]> {
    return db.query(
      `select history.* from unnest($1::uuid[], $2::bigint[]) task (id, position), lateral (
         select task_id as "taskId", mail_id as "mailId", by_recipient as "byRecipient",
           date, state, body, result, approval, lease, reminder_key as "reminderKey"
         from task_events where task_id = task.id and position <= task.position order by position) history`,
      [rows.map(({ id }) => id), rows.map(({ position }) => position)],
    )
  }

  function toTask(row: TaskRow, events: Recorded[], caller: Caller): Task {
    const messages = events.map((event) => toMessage(row, event))
    // Of a lease's events, only the claim sets the state. A reminder never does.
    const current = events.findLastIndex(
      ({ lease, reminderKey }) => reminderKey === null && (!lease || lease === 'claim'),
    )
    const readsParent =
      caller.kind === 'admin' ||
      (caller.kind === 'identity' && row.parentReaders?.includes(caller.mailbox.id))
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
    one: async (row, caller) => toTask(row, await eventsOf([row]), caller),
    async many(rows, caller) {
      const histories = new Map<string, Recorded[]>(rows.map(({ id }) => [id, []]))
      for (const event of await eventsOf(rows)) histories.get(event.taskId)?.push(event)
      return rows.map((row) => toTask(row, histories.get(row.id) ?? [], caller))
    },
  }
}
