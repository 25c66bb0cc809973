import { randomUUID } from 'node:crypto'
import { oneLine } from '@openagentemail/mime'
import type { Mailbox } from '@openagentemail/policy'
import { ApiError, type OperationNamed, type ParsedInputOf } from '@openagentemail/tool-schema'
import { type Context, runHook } from '../context.ts'
import type { IdentityDirectory } from '../identities/directory.ts'
import { newApproval } from './approvals.ts'
import type { Ledger } from './ledger.ts'
import { requireParticipant } from './participants.ts'
import type { TaskRow } from './tables.ts'

const MAX_ANCESTORS = 64

type Input = ParsedInputOf<OperationNamed<'createTask'>>

function requireKindToMatch({ kind, approval }: Input): void {
  if (kind && !approval) {
    throw new ApiError(
      'invalid_request: approval is required for approval tasks',
      'Give approval, with the action and expiresAt.',
    )
  }
  if (approval && !kind)
    throw new ApiError('invalid_request', 'kind: must be approval when approval is given.')
}

export function taskCreator(
  { hooks, now }: Context,
  directory: IdentityDirectory,
  ledger: Ledger,
): (requester: Mailbox, input: Input) => Promise<TaskRow> {
  async function findRecipient(requester: Mailbox, address: string): Promise<Mailbox> {
    const recipient = await directory.recipient(address)
    if (!recipient) {
      throw new ApiError(
        'forbidden: task participants must be known identities',
        `No identity here has the address ${address}. To write to anyone else, use mail_send.`,
      )
    }
    if (recipient.id === requester.id)
      throw new ApiError(
        'invalid_request: task participants must differ',
        'Give the task to another identity.',
      )
    return recipient
  }

  async function findParent(requester: Mailbox, id: string): Promise<TaskRow> {
    const parent = await ledger.current(id)
    requireParticipant(parent, requester)
    if (parent.ancestors < MAX_ANCESTORS) return parent
    throw new ApiError(
      'task_parent_invalid',
      `A task has at most ${MAX_ANCESTORS} ancestors. Choose a higher parent.`,
    )
  }

  return async (requester, input) => {
    requireKindToMatch(input)
    const approval = input.approval ? newApproval(input.approval, now()) : null
    const recipient = await findRecipient(requester, input.to)
    const parent = input.parentTaskId ? await findParent(requester, input.parentTaskId) : null
    const state = approval ? 'input-required' : 'submitted'
    const task = {
      id: randomUUID(),
      fromId: requester.id,
      toId: recipient.id,
      from: requester.address,
      to: recipient.address,
      subject: oneLine(input.subject),
      state,
      parentId: parent?.id ?? null,
      parentReaders: parent && [parent.fromId, parent.toId],
      ancestors: parent ? parent.ancestors + 1 : 0,
      approval,
    } as const
    const step = {
      byRecipient: false,
      state,
      body: input.body ?? '',
      approval: approval && 'request',
    } as const

    return ledger.open(task, step, async (createdAt) => {
      if (!approval) return
      await runHook(hooks.approvalRequested, {
        ...approval,
        taskId: task.id,
        from: task.from,
        reviewer: recipient,
        subject: task.subject,
        createdAt,
        expiresAt: new Date(approval.expiresAt),
      })
    })
  }
}
