import type { Call, Caller, Mailbox } from '@openagentemail/policy'
import { ApiError } from '@openagentemail/tool-schema'
import type { TaskRow } from './tables.ts'

export function noSuchTask(): ApiError {
  return new ApiError('not_found', 'No task has this id. task_list (GET /v1/tasks) lists yours.')
}

/** The identity that a write is made as. */
export function actorOf({ mailbox }: Call): Mailbox {
  if (mailbox) return mailbox
  throw new ApiError(
    'from is required for an admin key',
    'Tasks pass between identities. Over REST, name one in from. Over MCP, connect with an identity’s token.',
  )
}

export function takesPart(task: TaskRow, { id }: Mailbox): boolean {
  return id === task.fromId || id === task.toId
}

export function requireParticipant(task: TaskRow, mailbox: Mailbox): void {
  if (takesPart(task, mailbox)) return
  throw new ApiError(
    'forbidden: task participant required',
    `${mailbox.address} neither gave this task nor was given it.`,
  )
}

export function requireReader(task: TaskRow, caller: Caller): void {
  if (caller.kind === 'identity') requireParticipant(task, caller.mailbox)
}
