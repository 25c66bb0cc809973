import { join } from 'node:path'
import { accountsOnlySettings, readAccountSettings } from '@openagentemail/accounts/settings'
import { coreSettings, withComposeNames } from '@openagentemail/core/settings'
import {
  anyText,
  flag,
  listOf,
  oneOf,
  optionalSetting,
  readSettings,
  type SettingsOf,
  type SettingValues,
  SetupError,
  setting,
  wholeNumber,
} from '@openagentemail/tool-schema'
import * as v from 'valibot'
import { issuerOf, loginOf } from './accounts/settings.ts'
import { isSet, namesAccounts } from './mode.ts'
import { smtpSettings } from './smtp/settings.ts'

export const serverSettings = {
  HOST: setting(v.pipe(v.string(), v.trim()), '127.0.0.1', 'The address that HTTP listens on.'),
  PORT: setting(
    wholeNumber(0, 65_535),
    3100,
    'Its port. With AUTH_TOKEN set, or with accounts only, the default is 3220.',
  ),
  API_KEYS: optionalSetting(
    v.pipe(listOf(anyText), v.minLength(1, 'must hold at least one key')),
    'Admin keys, as a comma list. When unset, one is generated into DATA_DIR/admin.key.',
  ),
  TRUST_PROXY_HEADERS: setting(
    flag,
    false,
    'Take a client’s IP address from the last X-Forwarded-For entry.',
  ),
  UI_ENABLED: setting(
    flag,
    true,
    'Serve the dashboard at /ui. Without it, no new OAuth client can be approved.',
  ),
  OAUTH_DYNAMIC_REGISTRATION: setting(
    flag,
    false,
    'Let OAuth clients with no metadata document register themselves. Each still needs your approval.',
  ),
  OAUTH_ALLOW_PRIVATE_CLIENTS: setting(
    flag,
    false,
    'Fetch OAuth client metadata from private addresses, over http too. Ignored on a public edge.',
  ),
  LOG_LEVEL: setting(
    oneOf('debug', 'info', 'warn', 'error'),
    'info',
    'Least level written to standard error.',
  ),
  SHUTDOWN_DELAY_SEC: setting(
    wholeNumber(0, 300),
    0,
    'After SIGTERM, keep serving this long while /healthz answers 503, so that a load balancer can notice.',
  ),
  ...smtpSettings,
  ...coreSettings,
}

export type ServerSettings = SettingsOf<typeof serverSettings>

/** Unless the settings ask for claude-mail-mcp's folder or name another, accounts live in DATA_DIR. */
export function withAccountsFile(env: SettingValues): SettingValues {
  if (namesAccounts(env)) return env
  const { DATA_DIR } = readSettings({ DATA_DIR: coreSettings.DATA_DIR }, env)
  return { ...env, ACCOUNTS_FILE: join(DATA_DIR, 'accounts.json') }
}

/** The password login's tokens name PUBLIC_URL, and one server has one issuer. */
function publicUrlOf(env: SettingValues, MCP_PUBLIC_URL: string | undefined): string | undefined {
  if (!loginOf(readAccountSettings(withAccountsFile(env))) || !isSet(env.PUBLIC_URL)) return MCP_PUBLIC_URL
  const issuer = issuerOf(env.PUBLIC_URL)
  if (MCP_PUBLIC_URL && MCP_PUBLIC_URL !== issuer)
    throw new SetupError(
      'MCP_PUBLIC_URL must be the same as PUBLIC_URL, which signed-in account clients rely on.',
    )
  return issuer
}

export function readServerSettings(env: SettingValues): ServerSettings {
  const { PORT, LOG_LEVEL } = accountsOnlySettings
  // As claude-mail-mcp reads them, so that turning identities on disconnects nobody.
  const carriedOver = isSet(env.AUTH_TOKEN) && readSettings({ PORT, LOG_LEVEL }, env)
  const settings = readSettings(serverSettings, { ...withComposeNames(env), ...carriedOver })
  settings.MCP_PUBLIC_URL = publicUrlOf(env, settings.MCP_PUBLIC_URL)
  if (settings.OAE_PUBLIC_EDGE && !settings.MCP_PUBLIC_URL)
    throw new SetupError('OAE_PUBLIC_EDGE needs MCP_PUBLIC_URL, such as https://mail.example.com.')
  return settings
}
