import {
  type AccountView,
  ApiError,
  type accountAdminOperations,
  domainOf,
} from '@openagentemail/tool-schema'
import * as v from 'valibot'
import { type Account, accountSchema, type OAuthGrant, viewOf } from '../config/account.ts'
import type { AccountStore } from '../config/store.ts'
import type { Context, HandlersFor, Input } from '../context.ts'
import { type CheckCalDav, checkLogins } from './logins.ts'
import { finishAuthorization, startAuthorization } from './oauth.ts'
import { openPending } from './pending.ts'
import { type Provider, providers } from './providers.ts'

type NewAccount = Omit<Input<'addAccount'>, 'password'>
type Secret = { pass: string; oauth?: undefined } | { pass?: undefined; oauth: OAuthGrant }

function providerFor({ provider: id, email, imap, smtp }: NewAccount): Provider | undefined {
  const provider = providers.find((known) => (id ? known.id === id : known.domains.includes(domainOf(email))))
  if (provider || (!id && imap && smtp)) return provider
  const ids = providers.map((known) => known.id).join(', ')
  throw new ApiError(
    'invalid_request',
    `${id ?? domainOf(email)} is not a known provider. Give imap and smtp, or a provider: ${ids}.`,
  )
}

function idFor({ id, email }: NewAccount): string {
  return (
    id ??
    (email
      .replace(/[^a-z0-9]+/g, '-')
      .replace(/^-/, '')
      .slice(0, 32) ||
      'account')
  )
}

function accountFrom(input: NewAccount, { pass, oauth }: Secret): Account {
  const { email, user = email, label = email, caldav } = input
  const provider = providerFor(input)
  const login = (server: NewAccount['imap']): object => ({
    tls: server?.port === 993 || server?.port === 465,
    ...server,
    user,
    pass,
  })
  return v.parse(accountSchema, {
    id: idFor(input),
    label,
    imap: login(input.imap ?? provider?.imap),
    smtp: login(input.smtp ?? provider?.smtp),
    mail: { defaultFrom: email, defaultFromName: input.from_name },
    caldav,
    oauth,
  })
}

export function connectingHandlers(
  context: Context,
  store: AccountStore,
  checkCalDav?: CheckCalDav,
): HandlersFor<(typeof accountAdminOperations)[number]['name']> {
  const pending = openPending<NewAccount>(context)

  async function testAndSave(account: Account, accessToken?: () => Promise<string>): Promise<AccountView> {
    store.requireFree(account.id)
    const checks = await checkLogins(account, accessToken, checkCalDav)
    const problems = checks.flatMap(({ problem }) => problem ?? [])
    if (problems.length > 0)
      throw new ApiError('mail_login_failed', `Nothing was saved.\n${problems.join('\n')}`)
    await store.add(account)
    return viewOf({ ...account, added: true })
  }

  return {
    listAccountProviders: async () => ({
      providers: providers.map(({ filesSentMail: _, ...shown }) => shown),
    }),
    async addAccount({ password, ...input }) {
      const provider = providerFor(input)
      if (provider && !input.imap && !provider.signIn.includes('password')) {
        throw new ApiError(
          'invalid_request',
          `${provider.name} takes no password: this provider needs OAuth. ${provider.help}`,
        )
      }
      return testAndSave(accountFrom(input, { pass: password }))
    },
    async startAccountAuthorization(input) {
      const provider = providerFor(input)?.id
      if (provider !== 'gmail' && provider !== 'outlook') {
        throw new ApiError(
          'invalid_request',
          'OAuth is for the providers gmail and outlook. Name one, or use a password.',
        )
      }
      store.requireFree(idFor(input))
      const client = {
        provider,
        clientId: input.client_id,
        clientSecret: input.client_secret,
        tenant: input.tenant,
      } as const
      const { url, authorization } = await startAuthorization(client, {
        redirectUri: input.redirect_uri,
        email: input.email,
      })
      await pending.add(authorization, input)
      return { url }
    },
    async finishAccountAuthorization({ callback_url }) {
      const callback = new URL(callback_url)
      const state = callback.searchParams.get('state') ?? ''
      const started = await pending.take(state)
      if (!started)
        throw new ApiError('not_found', 'That authorisation is unknown, used or expired. Start again.')
      const { refreshToken, accessToken } = await finishAuthorization(context, started, callback)
      const oauth = { ...started.client, refreshToken }
      return testAndSave(accountFrom(started.account, { oauth }), async () => accessToken)
    },
    async removeAccount({ id }) {
      await store.remove(id)
      return { success: true }
    },
  }
}
