import type { Mailbox } from '@openagentemail/policy'
import { ApiError } from '@openagentemail/tool-schema'
import { hashToken } from '../secrets/secrets.ts'
import { isFinal, type Rule, requireRoomInHistory, type Step } from './step.ts'
import type { Lease, TaskRow } from './tables.ts'

const MAX_TENURE_MS = 24 * 3_600_000
const MAX_CLAIMED_MS = 7 * MAX_TENURE_MS

/** A rule is never asked about a task that is overdue, so to a rule this lease is also unexpired. */
export function heldLease({ lease }: TaskRow): Lease | undefined {
  return lease?.tokenHash ? lease : undefined
}

export function holdsLease(task: TaskRow, token: string): boolean {
  return task.lease?.tokenHash === hashToken(token)
}

export function untilOf({ until }: Lease): string {
  return new Date(until).toISOString()
}

function requireRecipient(task: TaskRow, actor: Mailbox): void {
  if (actor.id !== task.toId)
    throw new ApiError('forbidden: task recipient required', 'Only a task’s recipient can hold its lease.')
}

function requireLeasable({ approval, state }: TaskRow): void {
  if (approval) throw new ApiError('task_not_claimable', 'An approval has no lease. Use task_decide.')
  if (isFinal(state)) throw new ApiError('task_not_claimable', `This task has ${state}. Stop work on it.`)
}

function ownLease(task: TaskRow, token: string): Lease {
  requireLeasable(task)
  if (task.lease && holdsLease(task, token)) return task.lease
  throw new ApiError('stale_lease', 'This token holds no lease on the task. Stop work, or claim it again.')
}

function capExhausted(): ApiError {
  return new ApiError(
    'lease_task_cap_exhausted',
    'Leases on a task end 7 days after its first claim. Complete or fail it.',
  )
}

export function claim(actor: Mailbox, token: string, leaseSec: number): Rule {
  return (task, at) => {
    requireRecipient(task, actor)
    requireLeasable(task)
    const held = heldLease(task)
    if (held) {
      throw new ApiError(
        'lease_already_claimed',
        `This task is claimed until ${untilOf(held)}. Take another, or try again then.`,
      )
    }
    if (task.state !== 'submitted' && !(task.state === 'working' && task.lease)) {
      throw new ApiError(
        'task_not_claimable',
        `This task is ${task.state}. Only a submitted task, or a working one whose lease ended, can be claimed.`,
      )
    }
    const claimedAt = at.getTime()
    const { firstClaimedAt = claimedAt, generation = 0 } = task.lease ?? {}
    const until = Math.min(claimedAt + leaseSec * 1000, firstClaimedAt + MAX_CLAIMED_MS)
    if (until <= claimedAt) throw capExhausted()
    requireRoomInHistory(task)
    const nextLease = {
      generation: generation + 1,
      firstClaimedAt,
      claimedAt,
      until,
      tokenHash: hashToken(token),
    }
    const body = `Claimed until ${untilOf(nextLease)}.`
    return { byRecipient: true, state: 'working', body, lease: 'claim', nextLease }
  }
}

export function renew(actor: Mailbox, token: string, leaseSec: number): Rule {
  return (task, at) => {
    requireRecipient(task, actor)
    const lease = ownLease(task, token)
    const wanted = at.getTime() + leaseSec * 1000
    if (wanted <= lease.until) return undefined
    const cap = lease.firstClaimedAt + MAX_CLAIMED_MS
    if (lease.until === cap) throw capExhausted()
    const until = Math.min(wanted, lease.claimedAt + MAX_TENURE_MS, cap)
    if (until === lease.until) {
      throw new ApiError(
        'lease_tenure_exhausted',
        'One claim lasts at most 24 hours. Release the task and claim it again.',
      )
    }
    requireRoomInHistory(task)
    const nextLease = { ...lease, until }
    const body = `Lease renewed until ${untilOf(nextLease)}.`
    return { byRecipient: true, state: task.state, body, lease: 'renew', nextLease }
  }
}

export function release(actor: Mailbox, token: string, reason = ''): Rule {
  const releaseHash = hashToken(JSON.stringify([token, reason]))
  return (task) => {
    requireRecipient(task, actor)
    if (task.lease?.releaseHash === releaseHash) return undefined
    const nextLease = { ...ownLease(task, token), tokenHash: null, releaseHash }
    const body = `Lease released.\n\n${reason}`.trimEnd()
    return { byRecipient: true, state: task.state, body, lease: 'release', nextLease }
  }
}

export function leaseExpiry({ state }: TaskRow, lease: Lease): Step {
  const body = `The lease ran out at ${untilOf(lease)}.`
  return { byRecipient: true, state, body, lease: 'expired', nextLease: { ...lease, tokenHash: null } }
}
