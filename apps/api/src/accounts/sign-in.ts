import { readFileSync } from 'node:fs'
import type { Accounts } from '@openagentemail/accounts'
import type { AccountSettings } from '@openagentemail/accounts/settings'
import type { PasswordLoginOptions } from '@openagentemail/oauth'
import { SetupError } from '@openagentemail/tool-schema'
import { type Authenticator, bearerToken } from '../http/caller.ts'
import type { HttpDeps } from '../http/context.ts'
import type { OAuth } from '../http/oauth.ts'
import type { Logger } from '../log.ts'

function secretOf(
  settings: AccountSettings,
  name: 'TOKEN_SECRET' | 'LOGIN_PASSWORD_HASH',
): string | undefined {
  const file = settings[`${name}_FILE`]
  try {
    return file ? readFileSync(file, 'utf8').trim() : settings[name]
  } catch (error) {
    throw new SetupError(`${name}_FILE cannot be read: ${(error as Error).message}`)
  }
}

/** Undefined when account clients do not sign in by OAuth. */
export function loginOptions(
  settings: AccountSettings,
  clientIp: HttpDeps['clientIp'],
  log: Pick<Logger, 'warn'>,
): PasswordLoginOptions | undefined {
  const { OAUTH, TOKEN_SECRET, TOKEN_SECRET_FILE, LOGIN_USER: name } = settings
  if (!(OAUTH ?? (TOKEN_SECRET || TOKEN_SECRET_FILE))) return undefined
  const tokenSecret = secretOf(settings, 'TOKEN_SECRET') ?? ''
  if (!/^[\da-f]{32,}$/i.test(tokenSecret)) {
    if (OAUTH) throw new SetupError('OAUTH needs a TOKEN_SECRET of 32 or more hex digits.')
    // Other programs use the name too, and may share the env file.
    log.warn('OAuth sign-in is off, because TOKEN_SECRET is not 32 or more hex digits.')
    return undefined
  }
  const passwordHash = secretOf(settings, 'LOGIN_PASSWORD_HASH')
  if (passwordHash && !name) throw new SetupError('LOGIN_PASSWORD_HASH needs LOGIN_USER.')
  return {
    tokenSecret,
    stateFile: settings.OAUTH_STATE_FILE,
    user: name && passwordHash ? { name, passwordHash } : undefined,
    usersFile: settings.OAUTH_USERS_FILE,
    allowedRedirectUris: settings.ALLOWED_REDIRECT_URIS,
    clientIp,
  }
}

/** AUTH_TOKEN, a token from `clients add`, or an access token from the password login. */
export function accountAuthenticator({ clients }: Accounts, oauth: OAuth | undefined): Authenticator {
  return async (c) => {
    const token = bearerToken(c)
    if (!token) return undefined
    const caller = clients.authenticate(token)
    if (caller || !oauth) return caller
    const verdict = await oauth.verify(token, oauth.baseUrl(c))
    if (verdict.kind !== 'login') return undefined
    const { clientId, user, issuedAt } = verdict
    return clients.forLogin({ clientId, user: user ?? undefined, issuedAt: new Date(issuedAt) })
  }
}
