import { canonicalAddress, fields } from '@openagentemail/tool-schema'
import * as v from 'valibot'

// Every check has its own message, as the default one would repeat what the file holds.
const anyString = v.string('must be text')
const address = v.pipe(anyString, fields.address)
const text = v.pipe(
  anyString,
  v.transform((value) => value.replaceAll('\0', '\ufffd')),
)
const id = v.pipe(text, v.nonEmpty('must not be empty'), v.maxLength(500, 'is too long'))
const flag = v.boolean('must be true or false')
const number = v.number('must be a number')
const count = v.pipe(number, fields.integer(0, 1_000_000_000))
const milliseconds = v.pipe(number, v.safeInteger('must be a time in milliseconds'))
const hash = v.pipe(anyString, v.regex(/^[0-9a-f]{64}$/i, 'must be a hex SHA-256'), v.toLowerCase())
const time = v.pipe(
  v.union([v.string(), v.number()], 'must be a time'),
  v.transform((value) => new Date(value)),
  v.check((date) => date.getTime() >= 0 && date.getUTCFullYear() <= 9999, 'must be a time'),
)
/** `admin`, an address, or a cause. */
const actor = v.pipe(
  text,
  v.transform((name) => (name.includes('@') ? canonicalAddress(name) : name)),
)
const schemaVersion = v.optional(v.literal(1, 'must be 1: no other version is known'))

const object = <Entries extends v.ObjectEntries>(entries: Entries) =>
  v.pipe(
    v.custom<object>((value) => !Array.isArray(value), 'must be an object'),
    v.object(entries, ({ input }) => (input === undefined ? 'is missing' : 'must be an object')),
  )
const list = <Item extends v.GenericSchema>(item: Item) => v.array(item, 'must be a list')
const map = <Item extends v.GenericSchema>(key: v.GenericSchema<string>, item: Item) =>
  v.optional(v.record(key, item, 'must be an object'), {} as never)

export const identitiesFile = list(
  object({
    address,
    createdAt: time,
    name: v.nullish(text),
    canNotifyUser: v.nullish(flag),
    pushContentTier: v.fallback(v.picklist([1, 2, 3]), 1),
    tokenHash: v.nullish(hash),
    scopes: v.optional(list(v.unknown())),
    parentIdentity: v.nullish(address),
  }),
)

const token = { grantId: id, address, expiresAt: milliseconds }
export const oauthFile = object({
  grants: map(
    id,
    object({
      clientId: text,
      clientName: v.nullish(text),
      address,
      createdAt: time,
      lastUsedAt: v.nullish(time),
    }),
  ),
  access: map(hash, object({ ...token, aud: text })),
  refresh: map(hash, object({ ...token, aud: text })),
  codes: map(hash, object({ ...token, resource: text, redirectUri: text, codeChallenge: text })),
})

export const webhooksFile = object({
  schemaVersion,
  webhooks: list(
    object({
      id,
      url: v.pipe(text, v.url('must be a URL')),
      address,
      events: list(text),
      contentScope: v.fallback(v.picklist(['metadata', 'preview']), 'metadata'),
      description: v.nullish(text, ''),
      state: v.picklist(['unverified', 'enabled', 'disabled'], 'must be unverified, enabled or disabled'),
      disabledReason: v.fallback(v.picklist(['manual', 'threshold', 'refused']), 'manual'),
      secretPrefix: v.pipe(anyString, v.regex(/^whs_[0-9a-f]{4}/, 'must start with whs_ and 4 hex digits')),
      epoch: v.nullish(count, 0),
      overlapUntil: v.nullish(time, null),
      createdAt: time,
      updatedAt: v.nullish(time),
      rotatedAt: v.nullish(time),
      consecutiveFailures: v.nullish(count, 0),
      privateTargetGranted: v.nullish(flag, false),
      createdBy: v.nullish(actor, 'admin'),
    }),
  ),
})

export const delegationsFile = object({
  schemaVersion,
  grants: list(
    object({
      id,
      mailbox: address,
      grantee: address,
      scopes: list(v.unknown()),
      createdAt: time,
      createdBy: v.nullish(actor, 'admin'),
      revokedAt: v.nullish(time),
      revokedBy: v.nullish(actor),
    }),
  ),
})

export const sendLine = object({
  id,
  sentAt: time,
  from: address,
  to: list(actor),
  subject: v.nullish(text, ''),
  messageId: v.nullish(v.pipe(text, v.maxLength(998, 'is too long'))),
  result: v.picklist(['queued', 'failed'], 'must be queued or failed'),
  error: v.nullish(text),
  source: v.fallback(v.picklist(['api', 'mcp']), 'api'),
})

const detail = <Schema extends v.GenericSchema>(schema: Schema) => v.fallback(v.optional(schema), undefined)
export const auditLine = object({
  ts: time,
  event: id,
  outcome: text,
  address: detail(actor),
  clientId: detail(text),
  grantId: detail(text),
  tool: detail(text),
  tier: detail(text),
  durationMs: detail(number),
  ip: detail(text),
})

export type OldIdentity = v.InferOutput<typeof identitiesFile>[number]
export type OldOAuth = v.InferOutput<typeof oauthFile>
export type OldWebhook = v.InferOutput<typeof webhooksFile>['webhooks'][number]
export type OldDelegation = v.InferOutput<typeof delegationsFile>['grants'][number]
export type OldSend = v.InferOutput<typeof sendLine>
