import * as v from 'valibot'
import { described } from '../fields.ts'
import { defineOperation } from '../operation.ts'

const whoAmI = defineOperation({
  name: 'whoAmI',
  description: 'Who the token belongs to, and which MCP tools it is shown.',
  route: { method: 'GET', path: '/v1/me' },
  input: v.strictObject({}),
  output: v.object({
    kind: v.string(),
    address: v.optional(v.string()),
    scopes: v.optional(v.array(v.string())),
    domains: described(v.array(v.string()), 'The domains served, the default first.'),
    tools: v.array(v.string()),
    fencing: described(
      v.boolean(),
      'Whether MCP results from connected accounts are fenced (UNTRUSTED_FENCING).',
    ),
  }),
  example: {},
  access: { needs: 'any' },
  tier: 'read',
})

export const sessionOperations = [whoAmI] as const
