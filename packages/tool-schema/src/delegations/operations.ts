import * as v from 'valibot'
import { address, cursor, described, integer, text, time } from '../fields.ts'
import { defineOperation } from '../operation.ts'

const delegation = v.object({
  id: v.string(),
  mailbox: v.string(),
  grantee: v.string(),
  scopes: v.array(v.string()),
  createdAt: time,
  createdBy: described(v.string(), 'An address, or admin.'),
  revokedAt: v.nullable(time),
  revokedBy: v.nullable(described(v.string(), 'An address, admin, token-rotation or identity-removal.')),
})
export type Delegation = v.InferOutput<typeof delegation>

const byId = v.strictObject({ id: described(text(1, 64), 'The delegation’s id.') })
const example = { id: 'delg_5f0c9a1be47d23a86c01f9b4' }
const managing = {
  needs: 'delegations',
  refuseOAuth: 'forbidden: delegation management requires direct identity credentials',
} as const

const createDelegation = defineOperation({
  name: 'createDelegation',
  description:
    'Let another identity list, read and wait for your mail. If it already may, that delegation is returned.',
  route: { method: 'POST', path: '/v1/delegations', status: 201 },
  input: v.strictObject({
    mailbox: described(address, 'Your own address.'),
    grantee: described(address, 'The identity that may read it.'),
    scopes: v.optional(described(v.array(text(1, 100)), 'Only read:messages can be delegated.')),
  }),
  output: delegation,
  example: { mailbox: 'qa@agents.test', grantee: 'ops@agents.test' },
  access: { ...managing, mailbox: { field: 'mailbox', reach: 'own' } },
  tier: 'critical',
})

const listDelegations = defineOperation({
  name: 'listDelegations',
  description:
    'List the delegations that you gave or hold, revoked ones too, newest first. An admin key lists everyone’s.',
  route: { method: 'GET', path: '/v1/delegations' },
  input: v.strictObject({
    mailbox: v.optional(address),
    grantee: v.optional(address),
    limit: v.optional(integer(1, 1000), 1000),
    cursor: v.optional(cursor),
  }),
  output: v.object({ delegations: v.array(delegation), nextCursor: v.optional(v.string()) }),
  example: { mailbox: 'qa@agents.test' },
  access: { needs: 'read:messages' },
  tier: 'read',
})

const getDelegation = defineOperation({
  name: 'getDelegation',
  description: 'Read a delegation that you gave or hold.',
  route: { method: 'GET', path: '/v1/delegations/:id' },
  input: byId,
  output: delegation,
  example,
  access: { needs: 'read:messages' },
  tier: 'read',
})

const revokeDelegation = defineOperation({
  name: 'revokeDelegation',
  description: 'Revoke a delegation of your mailbox. The grantee’s open waits on it end at once.',
  route: { method: 'DELETE', path: '/v1/delegations/:id' },
  input: byId,
  output: v.object({ ...delegation.entries, revoked: v.literal(true) }),
  example,
  access: managing,
  tier: 'minimal',
})

export const delegationOperations = [
  createDelegation,
  listDelegations,
  getDelegation,
  revokeDelegation,
] as const
