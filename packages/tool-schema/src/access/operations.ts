import * as v from 'valibot'
import { cursor, described, pageSize, text, time } from '../fields.ts'
import { defineOperation } from '../operation.ts'

const grant = v.object({
  id: v.string(),
  address: described(v.string(), 'The identity that the client acts as.'),
  clientId: v.string(),
  clientName: described(v.string(), 'Chosen by the client, and not checked.'),
  createdAt: time,
  refreshedAt: v.optional(described(v.string(), 'When it last got a token. Absent if it never did.')),
})
export type OAuthGrant = v.InferOutput<typeof grant>

const listGrants = defineOperation({
  name: 'listGrants',
  description: 'List the OAuth clients that the owner has approved, newest first.',
  route: { method: 'GET', path: '/v1/oauth/grants' },
  input: v.strictObject({ limit: pageSize, cursor: v.optional(cursor) }),
  output: v.object({ grants: v.array(grant), nextCursor: v.optional(v.string()) }),
  example: {},
  access: { needs: 'admin' },
  tier: 'read',
})

const revokeGrant = defineOperation({
  name: 'revokeGrant',
  description: 'Disconnect an OAuth client. Its tokens stop working and its open waits end, at once.',
  route: { method: 'DELETE', path: '/v1/oauth/grants/:id' },
  input: v.strictObject({ id: text(1, 64) }),
  output: v.object({ revoked: v.literal(true), address: v.string() }),
  example: { id: '7b0e4c1a-52d3-4f6e-9a18-c3d5e7f90b24' },
  access: { needs: 'admin' },
  tier: 'critical',
})

export const accessOperations = [listGrants, revokeGrant] as const
