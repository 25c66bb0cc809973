import * as v from 'valibot'
import { described, time } from '../fields.ts'

export const taskStates = ['submitted', 'working', 'input-required', 'completed', 'failed'] as const
export type TaskState = (typeof taskStates)[number]
export const taskState = v.picklist(taskStates, `must be one of ${taskStates.join(', ')}`)

export const approvalDecision = v.picklist(['approved', 'rejected'], 'must be approved or rejected')

const approval = v.object({
  action: v.object({ type: v.string(), name: v.string(), arguments: v.unknown() }),
  reviewer: v.string(),
  expiresAt: time,
  digest: described(v.string(), 'Hex SHA-256 of the action, as JSON with sorted keys and no whitespace.'),
})
export type TaskApproval = v.InferOutput<typeof approval>

const heading = { id: v.string(), from: v.string(), to: v.string(), subject: v.string(), state: taskState }

const taskMessage = v.object({
  ...heading,
  date: time,
  body: v.string(),
  result: v.optional(v.unknown()),
  kind: v.optional(described(v.picklist(['reminder']), 'Only in tasks imported from 0.x.')),
  idempotencyKey: v.optional(v.string()),
  approval: v.optional(
    v.object({
      type: v.picklist(['request', 'decision', 'expired']),
      snapshot: v.optional(approval),
      digest: v.optional(v.string()),
      decision: v.optional(approvalDecision),
    }),
  ),
})
export type TaskMessage = v.InferOutput<typeof taskMessage>

export const task = v.object({
  ...heading,
  createdAt: time,
  updatedAt: time,
  result: v.optional(described(v.unknown(), 'What came with the current state.')),
  parentTaskId: v.optional(v.string()),
  kind: v.optional(v.picklist(['approval'])),
  approval: v.optional(approval),
  claimedUntil: v.optional(time),
  leaseGeneration: v.optional(v.number()),
  leaseStatus: v.optional(v.picklist(['disabled'])),
  messages: described(v.array(taskMessage), 'The history, oldest first.'),
})
export type Task = v.InferOutput<typeof task>

export const taskClaim = v.object({
  task,
  leaseToken: described(v.string(), 'Shown only here.'),
  claimedUntil: time,
  leaseGeneration: v.number(),
})

export const taskPage = v.object({ tasks: v.array(task), nextCursor: v.optional(v.string()) })

export const taskChildren = v.object({ children: v.array(task), nextCursor: v.nullable(v.string()) })
