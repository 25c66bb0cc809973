import { type ClientRights, type Preset, presetNames, presets } from '@openagentemail/policy'
import { fields, rules } from '@openagentemail/tool-schema'
import * as v from 'valibot'

const names = v.optional(v.array(v.string()))
const preset = v.picklist(presetNames)

const policy = v.object({
  preset: v.optional(preset),
  allowTools: names,
  denyTools: names,
  accounts: names,
  sendRecipientAllowlist: names,
  sendRateLimit: v.optional(v.object({ perHour: fields.integer(0, 1_000_000_000) })),
  // Strict, because a misspelt rule would bind nobody.
  rules: v.optional(v.strictObject(rules.entries, 'is not a rule')),
})

const client = v.object({
  id: v.pipe(v.string(), v.nonEmpty('must not be empty')),
  match: v.optional(
    v.object({
      tokenHash: v.optional(
        v.pipe(
          v.string(),
          v.toLowerCase(),
          v.regex(/^sha256:[\da-f]{64}$/, 'must be sha256: and 64 hex digits'),
        ),
      ),
      oauthClientId: v.optional(v.string()),
      oauthUser: v.optional(v.string()),
    }),
    {},
  ),
  ...policy.entries,
  /** Anything but `active` shuts the client out. */
  status: v.optional(v.string(), 'active'),
  notBefore: v.optional(
    v.pipe(
      v.union([v.string(), v.number()]),
      v.transform((time) => new Date(typeof time === 'number' ? time * 1000 : time)),
      v.date('must be a time in ISO 8601 or Unix seconds'),
    ),
  ),
})

export const clientsDocument = v.object({
  version: v.literal(1),
  defaultPolicy: v.optional(
    v.union([
      v.pipe(
        preset,
        v.transform((name): ClientPolicy => ({ preset: name })),
      ),
      policy,
    ]),
  ),
  clients: v.pipe(
    v.array(client),
    v.checkItems(
      ({ id }, index, all) => all.findIndex((other) => other.id === id) === index,
      'repeats an id',
    ),
  ),
})

export type ClientPolicy = v.InferOutput<typeof policy>
export type Client = v.InferOutput<typeof client>
export type WrittenClient = v.InferInput<typeof client>

const DEFAULT_PRESET: Preset = 'read-draft'

export function rightsOf(policy: ClientPolicy): ClientRights {
  const { preset, allowTools, denyTools, accounts } = policy
  return {
    // A list of tools with no preset means those tools alone.
    capabilities: !preset && allowTools ? [] : presets[preset ?? DEFAULT_PRESET],
    allowTools,
    denyTools,
    accounts,
    recipients: policy.sendRecipientAllowlist,
    sendsPerHour: policy.sendRateLimit?.perHour,
    rules: policy.rules,
  }
}
