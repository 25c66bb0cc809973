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
  return readSettings(serverSettings, withComposeNames(env))
}
