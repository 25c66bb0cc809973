import type { Mailbox } from '@openagentemail/policy'
import { ApiError, type OperationNamed, type ParsedInputOf } from '@openagentemail/tool-schema'
import { heldLease, holdsLease } from './leases.ts'
import { requireParticipant } from './participants.ts'
import { isFinal, type Rule, requireRoomInHistory } from './step.ts'
import type { TaskRow } from './tables.ts'

/** A token whose lease has ended is refused even if nobody holds the task: its worker has been given up on. */
function requireLease(task: TaskRow, token: string | undefined): void {
  if (token === undefined ? !heldLease(task) : holdsLease(task, token)) return
  throw new ApiError(
    'task_lease_required',
    token === undefined
      ? 'This task is claimed. Give the leaseToken from task_claim, or leave it to the worker that has it.'
      : 'This token holds no lease on the task. Stop work, or claim it again.',
  )
}

export function update(
  actor: Mailbox,
  { state, body = '', result, leaseToken }: ParsedInputOf<OperationNamed<'updateTask'>>,
  leasesEnabled: boolean,
): Rule {
  const written = { state, body, result: result === undefined ? null : JSON.stringify(result) }
  return (task) => {
    requireParticipant(task, actor)
    if (isFinal(task.state))
      throw new ApiError('task_already_terminal', `This task has ${task.state}. Create a new one to go on.`)
    if (task.approval)
      throw new ApiError('approval_decision_required', `Only ${task.to} can end this, with task_decide.`)
    const byRecipient = actor.id === task.toId
    if (byRecipient && leasesEnabled) requireLease(task, leaseToken)
    if (isFinal(state)) return { ...written, byRecipient, nextLease: null }
    requireRoomInHistory(task)
    return { ...written, byRecipient }
  }
}
