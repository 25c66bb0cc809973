import * as v from 'valibot'
import { described, integer, text } from '../fields.ts'
import { defineOperation } from '../operation.ts'
import { EXAMPLE_ID, from, id, leaseToken, writing } from './fields.ts'
import { task, taskClaim } from './shapes.ts'

const leaseSec = v.optional(described(integer(30, 3600), 'How long the lease lasts, from now.'), 300)

export const claimTask = defineOperation({
  name: 'claimTask',
  description:
    'Claim a task assigned to you, so that no other worker with your address takes it. It becomes working. ' +
    'Give the leaseToken to task_update, and call task_renew before claimedUntil.',
  route: { method: 'POST', path: '/v1/tasks/:id/claim' },
  input: v.strictObject({ id, from, leaseSec }),
  output: taskClaim,
  example: { id: EXAMPLE_ID, leaseSec: 300 },
  access: writing,
  tier: 'contained',
  tool: { name: 'task_claim', title: 'Claim a task', omit: ['from'] },
})

export const renewTaskLease = defineOperation({
  name: 'renewTaskLease',
  description:
    'Extend your lease on a task before it runs out. The token stays the same. One claim lasts at most 24 hours.',
  route: { method: 'POST', path: '/v1/tasks/:id/lease' },
  input: v.strictObject({ id, from, leaseToken, leaseSec }),
  output: task,
  example: { id: EXAMPLE_ID, leaseToken: 'oal_example', leaseSec: 300 },
  access: writing,
  tier: 'contained',
  tool: { name: 'task_renew', title: 'Renew a task lease', omit: ['from'] },
})

export const releaseTask = defineOperation({
  name: 'releaseTask',
  description: 'Give up your lease on a task, so that another worker can claim it. Its state stays.',
  route: { method: 'POST', path: '/v1/tasks/:id/release' },
  input: v.strictObject({ id, from, leaseToken, reason: v.optional(text(0, 8000)) }),
  output: task,
  example: { id: EXAMPLE_ID, leaseToken: 'oal_example', reason: 'Shutting down.' },
  access: writing,
  tier: 'contained',
  limit: 'tasks',
  tool: { name: 'task_release', title: 'Release a task', omit: ['from'] },
})
