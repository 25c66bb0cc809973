import * as v from 'valibot'
import { address, described, integer, line } from '../fields.ts'
import { defineOperation } from '../operation.ts'
import { accountId, accountView, optional, strings } from './shapes.ts'

const critical = { access: { needs: 'admin' }, tier: 'critical' } as const

const secret = line(1, 4096)
const url = v.pipe(line(1, 8192), v.url('must be a URL'))
const server = v.strictObject({
  host: line(1, 253),
  port: integer(1, 65_535),
  tls: optional(v.boolean(), 'TLS from the first byte, else STARTTLS. By default true on 993 and 465.'),
})

const newAccount = {
  email: address,
  id: optional(accountId, 'By default made from the address.'),
  label: v.optional(line(1, 200)),
  from_name: v.optional(line(1, 200)),
  user: optional(line(1, 320), 'The login. By default the address.'),
  provider: optional(v.string(), 'A provider’s id. By default found from the address’s domain.'),
  imap: optional(server, 'Needed where the provider is not known.'),
  smtp: optional(server, 'Needed where the provider is not known.'),
  caldav: v.optional(v.strictObject({ url, user: secret, pass: secret })),
}

const listAccountProviders = defineOperation({
  name: 'listAccountProviders',
  description: 'The mail providers whose servers are known, and how to sign in to each.',
  route: { method: 'GET', path: '/v1/accounts/providers' },
  input: v.strictObject({}),
  output: v.object({
    providers: v.array(
      v.object({
        id: v.string(),
        name: v.string(),
        domains: strings,
        imap: server,
        smtp: server,
        signIn: v.array(v.picklist(['password', 'oauth'])),
        help: v.string(),
      }),
    ),
  }),
  example: {},
  access: { needs: 'admin' },
  tier: 'read',
})

const addAccount = defineOperation({
  name: 'addAccount',
  description: 'Connects an account by password. It is saved only if every login works.',
  route: { method: 'POST', path: '/v1/accounts', status: 201 },
  input: v.strictObject({ ...newAccount, password: secret }),
  output: accountView,
  example: { email: 'me@example.com', password: 'an app password' },
  ...critical,
})

const startAccountAuthorization = defineOperation({
  name: 'startAccountAuthorization',
  description:
    'Begins connecting a Gmail or Outlook account by OAuth. Open the URL, then finish within 15 minutes.',
  route: { method: 'POST', path: '/v1/accounts/authorizations', status: 201 },
  input: v.strictObject({
    ...newAccount,
    client_id: described(secret, 'Of the OAuth client that you registered with the provider.'),
    client_secret: v.optional(secret),
    tenant: optional(line(1, 253), 'Outlook: the directory of a single-tenant client.'),
    redirect_uri: described(url, 'One that the client has registered.'),
  }),
  output: v.object({ url: v.string() }),
  example: {
    email: 'me@example.com',
    provider: 'gmail',
    client_id: 'id',
    redirect_uri: 'http://127.0.0.1:8765/',
  },
  ...critical,
})

const finishAccountAuthorization = defineOperation({
  name: 'finishAccountAuthorization',
  description: 'Ends an OAuth authorisation. The account is saved only if every login works.',
  route: { method: 'POST', path: '/v1/accounts/authorizations/finish', status: 201 },
  input: v.strictObject({ callback_url: described(url, 'The whole URL that the browser was sent back to.') }),
  output: accountView,
  example: { callback_url: 'http://127.0.0.1:8765/?code=abc&state=xyz' },
  ...critical,
})

const removeAccount = defineOperation({
  name: 'removeAccount',
  description: 'Forgets an added account and its credentials. Its mail is not touched.',
  route: { method: 'DELETE', path: '/v1/accounts/:id' },
  input: v.strictObject({ id: accountId }),
  output: v.object({ success: v.boolean() }),
  example: { id: 'me' },
  ...critical,
})

export const accountAdminOperations = [
  listAccountProviders,
  addAccount,
  startAccountAuthorization,
  finishAccountAuthorization,
  removeAccount,
] as const
