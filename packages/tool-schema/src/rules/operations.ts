import * as v from 'valibot'
import { address, described } from '../fields.ts'
import { defineOperation } from '../operation.ts'
import { rules } from './shapes.ts'

const access = { needs: 'admin', mailbox: { field: 'address', reach: 'own' } } as const

const identityRules = v.object({
  address: v.string(),
  rules,
  inherited: described(
    v.array(v.object({ address: v.string(), rules })),
    'The rules of the identity that created it, which bind it as well, even after that one is deleted.',
  ),
  approvedRecipients: described(v.array(v.string()), 'No longer new, because mail to them was approved.'),
})
export type IdentityRules = v.InferOutput<typeof identityRules>

const getRules = defineOperation({
  name: 'getRules',
  description:
    'The owner’s rules for an identity: whom it may write to and hear from, and what needs approval.',
  route: { method: 'GET', path: '/v1/identities/:address/rules' },
  input: v.strictObject({ address }),
  output: identityRules,
  example: { address: 'qa@agents.test' },
  access,
  tier: 'read',
})

const setRules = defineOperation({
  name: 'setRules',
  description:
    'Replace an identity’s rules. They bind its children too. A list holds addresses, domains, and ' +
    '*.example.com for subdomains.',
  route: { method: 'PUT', path: '/v1/identities/:address/rules' },
  input: v.strictObject({
    address,
    ...rules.entries,
    forgetApproved: v.optional(described(v.boolean(), 'Makes every approved recipient new again.')),
    dropInherited: v.optional(described(v.boolean(), 'Frees it from the rules of a deleted parent.')),
  }),
  output: identityRules,
  example: { address: 'qa@agents.test', sendMode: 'approve-new', blockedRecipients: ['rival.example'] },
  access,
  tier: 'critical',
})

export const ruleOperations = [getRules, setRules] as const
