import {
  domainOf,
  readSettings,
  type SettingsOf,
  type SettingValues,
  SetupError,
} from '@openagentemail/tool-schema'
import { accessSettings } from './access/settings.ts'
import { withComposeNames } from './catch-all/compose-names.ts'
import { catchAllSettings, checkCatchAllSettings } from './catch-all/settings.ts'
import { databaseSettings } from './database/settings.ts'
import { identitySettings } from './identities/settings.ts'
import { importSettings } from './import/settings.ts'
import { limitSettings } from './limits/settings.ts'
import { messageSettings } from './messages/settings.ts'
import { checkNotificationSettings, notificationSettings } from './notifications/settings.ts'
import { retentionSettings } from './retention/settings.ts'
import { senderSettings } from './senders/settings.ts'
import { relayOptions, sendingSettings } from './sending/settings.ts'
import { taskSettings } from './tasks/settings.ts'
import { checkWebhookSettings, webhookSettings } from './webhooks/settings.ts'

export { withComposeNames }

export const coreSettings = {
  ...identitySettings,
  ...databaseSettings,
  ...messageSettings,
  ...sendingSettings,
  ...catchAllSettings,
  ...taskSettings,
  ...notificationSettings,
  ...webhookSettings,
  ...accessSettings,
  ...senderSettings,
  ...retentionSettings,
  ...limitSettings,
  ...importSettings,
}

export type Settings = SettingsOf<typeof coreSettings>

export function servedDomains({ DOMAIN, EXTRA_DOMAINS = [] }: Settings): string[] {
  return [...new Set([DOMAIN, ...EXTRA_DOMAINS])]
}

export function readCoreSettings(values: SettingValues): Settings {
  const settings = readSettings(coreSettings, withComposeNames(values))
  if (settings.ALWAYS_BCC && !relayOptions(settings))
    throw new SetupError('ALWAYS_BCC needs a relay: set SMTP_HOST.')
  if (settings.ALWAYS_BCC && servedDomains(settings).includes(domainOf(settings.ALWAYS_BCC))) {
    throw new SetupError('ALWAYS_BCC must be on a domain that this server does not serve.')
  }
  if (settings.SMTP_USER && !settings.SMTP_PASS) throw new SetupError('SMTP_USER needs SMTP_PASS.')
  checkCatchAllSettings(settings)
  checkNotificationSettings(settings)
  checkWebhookSettings(settings)
  return settings
}
