import type { AccountsApi } from '@openagentemail/accounts'
import { type AccountView, domainOf, SetupError } from '@openagentemail/tool-schema'
import type { Flags } from './commands.ts'
import type { Prompt } from './prompt.ts'

const REDIRECT_URI = 'http://127.0.0.1:8765/'

type NewAccount = Omit<Parameters<AccountsApi['addAccount']>[0], 'password'>

function serverAt(text: string | undefined, usualPort: number): NewAccount['imap'] {
  if (text === undefined) return undefined
  const [, host = '', port = usualPort] = /^\[?(.*?)\]?(?::(\d+))?$/.exec(text) ?? []
  return { host, port: Number(port) }
}

/** The browser may be on another machine, so its last address is pasted and not caught. */
async function byOAuth(
  admin: AccountsApi,
  account: NewAccount,
  flags: Flags,
  prompt: Prompt,
): Promise<AccountView> {
  const { url } = await admin.startAccountAuthorization({
    ...account,
    client_id: flags['client-id'] ?? (await prompt.ask('Your OAuth client’s id', '--client-id')),
    client_secret: (await prompt.secret('Its secret (empty for a public client)')) || undefined,
    tenant: flags.tenant,
    redirect_uri: flags['redirect-uri'] ?? REDIRECT_URI,
  })
  console.error(
    `\nOpen this, and allow access. The browser then ends on a page that does not load.\n\n${url}\n`,
  )
  return admin.finishAccountAuthorization({
    callback_url: (await prompt.secret('Paste that page’s address')).trim(),
  })
}

export async function addAccount(
  admin: AccountsApi,
  address: string | undefined,
  flags: Flags,
  prompt: Prompt,
): Promise<AccountView> {
  const email = (address ?? (await prompt.ask('Email address', 'the address'))).toLowerCase()
  const { providers } = await admin.listAccountProviders({})
  const provider = providers.find(({ id, domains }) =>
    flags.provider ? id === flags.provider : domains.includes(domainOf(email)),
  )
  if (flags.provider && !provider)
    throw new SetupError(`--provider must be one of ${providers.map(({ id }) => id).join(', ')}.`)
  const serverFor = async (protocol: 'imap' | 'smtp', port: number): Promise<NewAccount['imap']> => {
    const question = `${protocol.toUpperCase()} server (host, or host:port if not ${port})`
    const flag = `--imap and --smtp, or --provider`
    return serverAt(flags[protocol] ?? (provider ? undefined : await prompt.ask(question, flag)), port)
  }
  const { id, label, user, caldav, 'from-name': from_name } = flags
  const servers = { imap: await serverFor('imap', 993), smtp: await serverFor('smtp', 465) }
  const account = { email, id, label, from_name, user, provider: provider?.id, ...servers }
  if (provider) console.error(`${provider.name}: ${provider.help}`)

  if (flags['client-id'] || (provider && !servers.imap && !provider.signIn.includes('password'))) {
    if (caldav) throw new SetupError('--caldav needs an account that signs in by password.')
    return byOAuth(admin, account, flags, prompt)
  }
  const password = await prompt.secret('Password')
  if (!password) throw new SetupError('No password was given. Type it, or pipe it to standard input.')
  const calendars = caldav ? { url: caldav, user: user ?? email, pass: password } : undefined
  return admin.addAccount({ ...account, password, caldav: calendars })
}
