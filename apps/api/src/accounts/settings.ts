import { existsSync, readFileSync } from 'node:fs'
import {
  type AccountSettings,
  accountsOnlySettings,
  readAccountSettings,
} from '@openagentemail/accounts/settings'
import type { PasswordLoginOptions } from '@openagentemail/oauth'
import {
  httpUrl,
  readSettings,
  type SettingsOf,
  type SettingValues,
  SetupError,
} from '@openagentemail/tool-schema'

export type Login = Omit<PasswordLoginOptions, 'clientIp'>
export type AccountsOnlySettings = SettingsOf<typeof accountsOnlySettings> & { login: Login | undefined }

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
export function loginOf(settings: AccountSettings): Login | undefined {
  const { OAUTH, LOGIN_USER: name } = settings
  if (OAUTH === false) return undefined
  const tokenSecret = secretOf(settings, 'TOKEN_SECRET') ?? ''
  if (!/^[\da-f]{32,}$/i.test(tokenSecret)) {
    if (OAUTH) throw new SetupError('OAUTH needs a TOKEN_SECRET of 32 or more hex digits.')
    // Other programs use the name too, and may share the env file.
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
  }
}

/** Only as an issuer must it be a valid URL. */
export function issuerOf(PUBLIC_URL: SettingValues[string]): string {
  return readSettings({ PUBLIC_URL: httpUrl }, { PUBLIC_URL }).PUBLIC_URL
}

export function readAccountsOnlySettings(env: SettingValues): AccountsOnlySettings {
  const settings = readSettings(accountsOnlySettings, env)
  const accounts = readAccountSettings(env)
  const login = loginOf(accounts)
  if (!accounts.AUTH_TOKEN && !login && !existsSync(accounts.CLIENTS_FILE))
    throw new SetupError('AUTH_TOKEN is not set, so no client could sign in. Set it to a long random text.')
  return { ...settings, login, ...(login && { PUBLIC_URL: issuerOf(settings.PUBLIC_URL) }) }
}
