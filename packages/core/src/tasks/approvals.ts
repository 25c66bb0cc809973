import { createHash } from 'node:crypto'
import type { Mailbox } from '@openagentemail/policy'
import { ApiError } from '@openagentemail/tool-schema'
import { noSuchTask, takesPart } from './participants.ts'
import { isFinal, type Rule, type Step } from './step.ts'
import type { StoredApproval, TaskRow } from './tables.ts'

const MAX_OPEN_MS = 30 * 24 * 3_600_000

/** Written out by hand, because an object lists keys such as "9" and "10" in numeric order however it is built. */
function canonicalJson(value: unknown): string {
  if (value === null || typeof value !== 'object') return JSON.stringify(value)
  if (Array.isArray(value)) return `[${value.map(canonicalJson)}]`
  const entries = Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1))
  return `{${entries.map(([key, item]) => `${JSON.stringify(key)}:${canonicalJson(item)}`)}}`
}

export function digestOf(action: StoredApproval['action']): string {
  return createHash('sha256').update(canonicalJson(action)).digest('hex')
}

export function newApproval({ action, expiresAt }: Omit<StoredApproval, 'digest'>, at: Date): StoredApproval {
  const expiry = new Date(expiresAt)
  if (expiry <= at)
    throw new ApiError('invalid_request', `approval.expiresAt: must be after now, ${at.toISOString()}.`)
  if (expiry.getTime() - at.getTime() > MAX_OPEN_MS)
    throw new ApiError(
      'approval_expiry_too_far',
      `approval.expiresAt must be within 30 days of ${at.toISOString()}.`,
    )
  return { action, expiresAt: expiry.toISOString(), digest: digestOf(action) }
}

export function openApproval({ approval, state }: TaskRow): StoredApproval | undefined {
  return approval && !isFinal(state) ? approval : undefined
}

export function decide(actor: Mailbox, decision: 'approved' | 'rejected', byOwner: boolean): Rule {
  return (task, at) => {
    const { approval, state, to: reviewer } = task
    if (!takesPart(task, actor)) throw noSuchTask()
    if (!approval) throw new ApiError('not_approval_task', 'This task is no approval. Use task_update.')
    if (actor.id !== task.toId)
      throw new ApiError('forbidden: approval reviewer required', `Only ${reviewer} can decide this.`)
    if (state === 'failed')
      throw new ApiError(
        'task_expired',
        `This approval expired at ${approval.expiresAt}. It must be asked anew.`,
      )
    if (state === 'completed')
      throw new ApiError('task_already_decided', 'This approval has its decision. task_get shows it.')
    return {
      byRecipient: true,
      state: 'completed',
      body: `The request was ${decision} by ${byOwner ? `the owner, for ${reviewer}` : reviewer}.`,
      result: JSON.stringify({ decision, digest: approval.digest, reviewer, decidedAt: at }),
      approval: decision,
    }
  }
}

export function approvalExpiry({ digest, expiresAt }: StoredApproval): Step {
  return {
    byRecipient: true,
    state: 'failed',
    body: 'The request expired without a decision.',
    result: JSON.stringify({ decision: 'expired', digest, expiredAt: expiresAt }),
    approval: 'expired',
  }
}
