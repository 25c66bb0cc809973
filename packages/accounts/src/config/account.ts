import { type AccountView, accountId, fields } from '@openagentemail/tool-schema'
import * as v from 'valibot'

const text = v.pipe(v.string(), v.nonEmpty('must not be empty'))
const textIfAny = v.fallback(v.optional(text), undefined)

const server = v.object({
  host: text,
  port: fields.integer(1, 65_535),
  user: text,
  pass: v.optional(text),
  tls: v.fallback(v.boolean(), true),
})

const oauth = v.object({
  provider: v.picklist(['gmail', 'outlook']),
  clientId: text,
  clientSecret: v.optional(text),
  tenant: v.optional(text),
  refreshToken: text,
})

export const accountSchema = v.pipe(
  v.object({
    id: accountId,
    label: text,
    default: v.fallback(v.boolean(), false),
    imap: server,
    smtp: server,
    mail: v.object({
      defaultFrom: text,
      defaultFromName: textIfAny,
      signature: textIfAny,
      draftsFolder: v.fallback(text, 'Drafts'),
      sentFolder: v.fallback(
        v.pipe(
          v.nullable(v.string()),
          v.transform((name) => name || null),
        ),
        'Sent',
      ),
    }),
    caldav: v.optional(
      v.pipe(
        v.unknown(),
        v.transform((block) => block || undefined),
        v.optional(v.object({ url: text, user: text, pass: text })),
      ),
    ),
    // Version 1 files may hold anything under a name that they did not define.
    oauth: v.fallback(v.optional(oauth), undefined),
  }),
  v.check(
    ({ imap, smtp, oauth }) => Boolean(oauth || (imap.pass && smtp.pass)),
    'needs imap.pass and smtp.pass, or oauth with provider (gmail or outlook), clientId and refreshToken',
  ),
)

export const accountsDocument = v.object({
  version: v.literal(1),
  accounts: v.pipe(
    v.array(accountSchema),
    v.checkItems(
      ({ id }, index, all) => all.findIndex((other) => other.id === id) === index,
      'repeats an id',
    ),
  ),
})

export type Account = v.InferOutput<typeof accountSchema> & { added?: boolean }
export type OAuthGrant = v.InferOutput<typeof oauth>
export type CalDav = NonNullable<Account['caldav']>

export function viewOf(account: Account): AccountView {
  return {
    id: account.id,
    label: account.label,
    default: account.default,
    smtp_from: account.mail.defaultFrom,
    imap_host: account.imap.host,
    caldav_enabled: Boolean(account.caldav),
    from_name: account.mail.defaultFromName || null,
    signature: account.mail.signature || null,
    removable: account.added ?? false,
  }
}
