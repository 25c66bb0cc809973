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
import { smtpSettings } from './smtp/settings.ts'

export const serverSettings = {
  HOST: setting(v.pipe(v.string(), v.trim()), '127.0.0.1', 'The address that HTTP listens on.'),
  PORT: setting(wholeNumber(0, 65_535), 3100, 'Its port.'),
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
  ...smtpSettings,
  ...coreSettings,
}

export type ServerSettings = SettingsOf<typeof serverSettings>

export function readServerSettings(env: SettingValues): ServerSettings {
  const settings = readSettings(serverSettings, withComposeNames(env))
  if (settings.OAE_PUBLIC_EDGE && !settings.MCP_PUBLIC_URL)
    throw new SetupError('OAE_PUBLIC_EDGE needs MCP_PUBLIC_URL, such as https://mail.example.com.')
  return settings
}
