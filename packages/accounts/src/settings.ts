import { dirname, join, resolve } from 'node:path'
import { presetNames } from '@openagentemail/policy'
import {
  anyText,
  flag,
  listOf,
  oneOf,
  optionalSetting,
  readSettings,
  type SettingsOf,
  type SettingValues,
  setting,
  wholeNumber,
} from '@openagentemail/tool-schema'
import * as v from 'valibot'

/** Literally this, whoever the user is. */
export const DEFAULT_FOLDER = '/root/.config/mail-mcp/'
export const DEFAULT_ACCOUNTS_FILE = `${DEFAULT_FOLDER}accounts.json`

const trimmed = v.pipe(v.string(), v.trim())
const word = v.pipe(trimmed, v.toLowerCase())

export const accountSettings = {
  AUTH_TOKEN: optionalSetting(
    trimmed,
    'The Bearer token for the account tools. Without DOMAIN or API_KEYS, only accounts are then served.',
  ),
  ACCOUNTS_FILE: setting(
    trimmed,
    DEFAULT_ACCOUNTS_FILE,
    'The accounts. Reloaded, and never written. Without AUTH_TOKEN, the default is DATA_DIR/accounts.json.',
  ),
  ADDED_ACCOUNTS_FILE: optionalSetting(
    trimmed,
    'Added accounts and rotated refresh tokens. By default added-accounts.json beside ACCOUNTS_FILE.',
  ),
  ACCOUNT_SETTINGS_FILE: optionalSetting(
    trimmed,
    'Sender names and signatures. By default account-settings.json beside ACCOUNTS_FILE.',
  ),
  CLIENTS_FILE: optionalSetting(
    trimmed,
    'What each client may do. By default clients.json beside ACCOUNTS_FILE.',
  ),
  HELD_MAIL_FILE: optionalSetting(
    trimmed,
    'Records held account mail where there is no database. A database starts from it. By default held-mail.json beside ACCOUNTS_FILE.',
  ),
  AUDIT_LOG: optionalSetting(
    trimmed,
    'A file, stdout or stderr, that gets one line for each call on an account.',
  ),
  ATTACHMENT_MAX_BYTES: setting(
    wholeNumber(1),
    20_971_520,
    'Largest attachment that an account fetches or sends.',
  ),
  ATTACHMENT_READ_MEMORY_MB: setting(
    wholeNumber(64),
    128,
    'Memory for the process that reads an account’s attachment as text.',
  ),
  UNTRUSTED_FENCING: setting(
    v.pipe(
      word,
      v.transform((value) => !['false', '0', 'off'].includes(value)),
    ),
    true,
    'Fence account mail in MCP results, cut those to fit a model, and take images and hidden elements out of its HTML.',
  ),
  MCP_MAX_WAIT_SECONDS: setting(wholeNumber(1, 600), 60, 'Longest wait, through any interface.'),
  STDIO_PRESET: setting(oneOf(...presetNames), 'full', 'What a client on standard input may do.'),
  OAUTH: optionalSetting(
    v.pipe(
      word,
      v.transform((value) => ['true', '1'].includes(value)),
    ),
    'Let account clients sign in by OAuth. By default on when TOKEN_SECRET is set.',
  ),
  TOKEN_SECRET: optionalSetting(trimmed, 'Signs their access tokens: 32 or more hex digits.'),
  TOKEN_SECRET_FILE: optionalSetting(trimmed, 'A file that holds it, and wins.'),
  LOGIN_USER: optionalSetting(trimmed, 'The name to sign in with.'),
  LOGIN_PASSWORD_HASH: optionalSetting(trimmed, 'Its password, as scrypt:N:r:p:salt:hash.'),
  LOGIN_PASSWORD_HASH_FILE: optionalSetting(trimmed, 'A file that holds it, and wins.'),
  OAUTH_STATE_FILE: optionalSetting(
    trimmed,
    'Clients and refresh tokens. By default oauth-state.json beside ACCOUNTS_FILE.',
  ),
  STATE_FILE: optionalSetting(trimmed, 'Another name for OAUTH_STATE_FILE.'),
  OAUTH_USERS_FILE: optionalSetting(
    trimmed,
    'Further logins. By default oauth-users.json beside ACCOUNTS_FILE.',
  ),
  ALLOWED_REDIRECT_URIS: optionalSetting(
    listOf(anyText),
    'Where a sign-in may return to. By default Claude and ChatGPT.',
  ),
}

/** The server's own settings as claude-mail-mcp 0.2.x reads them, for when only accounts are served. */
export const accountsOnlySettings = {
  HOST: setting(trimmed, '127.0.0.1', 'The address that HTTP listens on.'),
  PORT: setting(
    v.pipe(
      trimmed,
      v.transform((value) => String(Number.parseInt(value, 10))),
      wholeNumber(0, 65_535),
    ),
    3220,
    'Its port.',
  ),
  PUBLIC_URL: setting(
    trimmed,
    'http://localhost:3220',
    'Where account clients reach the server: the issuer of their OAuth tokens.',
  ),
  TRUST_PROXY_HEADERS: setting(
    v.fallback(flag, false),
    false,
    'Take a client’s IP address from X-Forwarded-For.',
  ),
  LOG_LEVEL: setting(
    v.fallback(oneOf('debug', 'info', 'warn', 'error'), 'info'),
    'info',
    'Least level logged.',
  ),
}

type FileSetting =
  `${'ADDED_ACCOUNTS' | 'ACCOUNT_SETTINGS' | 'CLIENTS' | 'HELD_MAIL' | 'OAUTH_STATE' | 'OAUTH_USERS'}_FILE`
export type AccountSettings = SettingsOf<typeof accountSettings> & Record<FileSetting, string>

/** With every file's default filled in. */
export function readAccountSettings(values: SettingValues): AccountSettings {
  const given = readSettings(accountSettings, values)
  const beside = (name: string): string => join(dirname(resolve(given.ACCOUNTS_FILE)), name)
  return {
    ...given,
    ADDED_ACCOUNTS_FILE: given.ADDED_ACCOUNTS_FILE ?? beside('added-accounts.json'),
    ACCOUNT_SETTINGS_FILE: given.ACCOUNT_SETTINGS_FILE ?? beside('account-settings.json'),
    CLIENTS_FILE: given.CLIENTS_FILE ?? beside('clients.json'),
    HELD_MAIL_FILE: given.HELD_MAIL_FILE ?? beside('held-mail.json'),
    OAUTH_STATE_FILE: given.OAUTH_STATE_FILE ?? given.STATE_FILE ?? beside('oauth-state.json'),
    OAUTH_USERS_FILE: given.OAUTH_USERS_FILE ?? beside('oauth-users.json'),
  }
}
