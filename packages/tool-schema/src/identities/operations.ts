import * as v from 'valibot'
import { address, cursor, described, integer, line, text, time } from '../fields.ts'
import { defineOperation } from '../operation.ts'
import { allScopes } from './scopes.ts'

const TEN_YEARS_SEC = 315_360_000

const name = described(line(1, 100), 'Display name on mail that it sends.')
const canNotifyUser = described(v.boolean(), 'May alert the owner. Admin key only.')
const scopes = v.pipe(v.array(text(1, 64)), v.maxLength(32))
const expiresInSec = integer(1, TEN_YEARS_SEC)
const childLimit = described(integer(0, 1_000_000), 'Most children at once: 50 unless set, 0 for no limit.')

const identity = v.object({
  address: v.string(),
  name: v.optional(v.string()),
  createdAt: time,
  expiresAt: v.optional(time),
  canNotifyUser: v.optional(v.boolean()),
  pushContentTier: v.number(),
  pushContentTierWarning: v.optional(v.string()),
  scopes: v.optional(v.array(v.string())),
  parentIdentity: v.optional(v.string()),
  childLimit: v.optional(v.number()),
})
export type Identity = v.InferOutput<typeof identity>

const createIdentity = defineOperation({
  name: 'createIdentity',
  description:
    'Create a new email address that receives mail at once. Use it in a sign-up form, then call mail_wait_for ' +
    'with it. Your own token can read the new address; the returned token is for handing it to another agent.',
  route: { method: 'POST', path: '/v1/identities', status: 201 },
  input: v.strictObject({
    name: v.optional(name),
    localpart: v.optional(
      v.pipe(
        v.string(),
        v.regex(/^[a-z0-9][a-z0-9._-]{0,62}$/, 'must be up to 63 of a-z 0-9 . _ - and start with a-z or 0-9'),
        v.description('The part before the @, such as qa-bot. Omit it for a random one.'),
      ),
    ),
    domain: v.optional(described(text(1, 253), 'One of the server’s domains.')),
    canNotifyUser: v.optional(canNotifyUser),
    scopes: v.optional(described(scopes, `Limits the new token to these: ${allScopes.join(', ')}.`)),
    expiresInSec: v.optional(
      described(expiresInSec, 'Delete it after this long. Set it for one-off sign-ups.'),
    ),
    childLimit: v.optional(childLimit),
  }),
  output: v.object({ ...v.omit(identity, ['createdAt']).entries, token: v.string() }),
  example: { localpart: 'qa', name: 'QA bot' },
  access: {
    needs: 'identities:create',
    refuseOAuth: 'forbidden: child identity creation requires direct identity credentials',
  },
  tier: 'critical',
  tool: { name: 'mail_new_identity', title: 'New address', omit: ['childLimit'] },
})

const listIdentities = defineOperation({
  name: 'listIdentities',
  description: 'List the addresses that you manage, oldest first.',
  route: { method: 'GET', path: '/v1/identities' },
  input: v.strictObject({ limit: v.optional(integer(1, 1000)), cursor: v.optional(cursor) }),
  output: v.object({ identities: v.array(identity), nextCursor: v.optional(v.string()) }),
  example: {},
  access: { needs: 'identities:manage' },
  tier: 'read',
  tool: {
    name: 'mail_list_identities',
    title: 'List addresses',
    arguments: { limit: v.optional(integer(1, 1000), 200) },
  },
})

const updateIdentity = defineOperation({
  name: 'updateIdentity',
  description: 'Change an identity. Fields left out stay as they are, and null clears one.',
  route: { method: 'PATCH', path: '/v1/identities/:address' },
  input: v.strictObject({
    address,
    name: v.nullish(name),
    canNotifyUser: v.optional(canNotifyUser),
    expiresInSec: v.nullish(described(expiresInSec, 'Delete it this long from now.')),
    childLimit: v.nullish(childLimit),
  }),
  output: identity,
  example: { address: 'qa@agents.test', canNotifyUser: true },
  access: { needs: 'admin', mailbox: { field: 'address', reach: 'own' } },
  tier: 'critical',
})

const deleteIdentity = defineOperation({
  name: 'deleteIdentity',
  description:
    'Delete an identity. Its token stops working, new mail is refused, and its children are detached. ' +
    'An admin key can still read its mail until the address is created again.',
  route: { method: 'DELETE', path: '/v1/identities/:address' },
  input: v.strictObject({ address }),
  output: v.object({ deleted: v.literal(true) }),
  example: { address: 'qa@agents.test' },
  access: { needs: 'identities:manage', mailbox: { field: 'address', reach: 'children' } },
  tier: 'critical',
})

const rotateToken = defineOperation({
  name: 'rotateToken',
  description: 'Replace an identity’s token. The old one stops working at once.',
  route: { method: 'POST', path: '/v1/identities/:address/token' },
  input: v.strictObject({
    address,
    scopes: v.nullish(described(scopes, 'Replaces its scopes; null clears them. Left out, they stay.')),
  }),
  output: v.object({ address: v.string(), token: v.string(), scopes: v.optional(v.array(v.string())) }),
  example: { address: 'qa@agents.test' },
  access: { needs: 'identities:manage', mailbox: { field: 'address', reach: 'children' } },
  tier: 'critical',
})

const pushTier = v.object({
  address: v.string(),
  pushContentTier: v.number(),
  warning: v.optional(v.string()),
})

const getPushTier = defineOperation({
  name: 'getPushTier',
  description: 'How much of an identity’s mail goes into a push notification.',
  route: { method: 'GET', path: '/v1/identities/:address/push-tier' },
  input: v.strictObject({ address }),
  output: pushTier,
  example: { address: 'qa@agents.test' },
  access: { needs: 'notifications', mailbox: { field: 'address', reach: 'own' } },
  tier: 'read',
})

const setPushTier = defineOperation({
  name: 'setPushTier',
  description:
    'Set how much of an identity’s mail goes into a push: 1, the address; 2, also sender and subject, with ' +
    'codes masked; 3, also a preview, codes and links, which needs confirm_risk.',
  route: { method: 'PUT', path: '/v1/identities/:address/push-tier' },
  input: v.strictObject({ address, pushContentTier: integer(1, 3), confirm_risk: v.optional(v.boolean()) }),
  output: pushTier,
  example: { address: 'qa@agents.test', pushContentTier: 2 },
  access: { needs: 'admin', mailbox: { field: 'address', reach: 'own' } },
  tier: 'critical',
})

export const identityOperations = [
  createIdentity,
  listIdentities,
  updateIdentity,
  deleteIdentity,
  rotateToken,
  getPushTier,
  setPushTier,
] as const
