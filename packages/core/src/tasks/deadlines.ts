import { approvalExpiry, openApproval } from './approvals.ts'
import { heldLease, leaseExpiry } from './leases.ts'
import type { Step } from './step.ts'
import type { TaskRow } from './tables.ts'

/** When the task changes if nobody acts, and how. */
export function deadlineOf(task: TaskRow): { at: Date; step: Step } | undefined {
  const approval = openApproval(task)
  if (approval) return { at: new Date(approval.expiresAt), step: approvalExpiry(approval) }
  const lease = heldLease(task)
  return lease && { at: new Date(lease.until), step: leaseExpiry(task, lease) }
}

export function overdueStep(task: TaskRow, at: Date): Step | undefined {
  const deadline = deadlineOf(task)
  return deadline && deadline.at <= at ? deadline.step : undefined
}
