import type { RelayOptions } from '@openagentemail/net/smtp'
import {
  anyText,
  fields,
  flag,
  listOf,
  optionalSetting,
  type SettingsOf,
  setting,
  wholeNumber,
} from '@openagentemail/tool-schema'
import { isNearbyHost } from './nearby-host.ts'

export const sendingSettings = {
  SMTP_HOST: optionalSetting(anyText, 'The relay for outside mail. With only SMTP_USER set, 127.0.0.1.'),
  SMTP_PORT: setting(
    wholeNumber(1, 65_535),
    587,
    'The relay’s port. 465 is TLS from the start; others use STARTTLS.',
  ),
  SMTP_USER: optionalSetting(anyText, 'The relay’s login.'),
  SMTP_PASS: optionalSetting(anyText, 'The relay’s password.'),
  SMTP_TLS_REJECT_UNAUTHORIZED: setting(flag, true, 'Check the relay’s certificate.'),
  SMTP_CONNECTIONS: setting(wholeNumber(1, 100), 4, 'Connections to the relay, for each server.'),
  DKIM_SELECTOR: setting(fields.domain, 'oae', 'The selector of the generated DKIM keys.'),
  ALLOWED_SEND_DOMAINS: optionalSetting(
    listOf(fields.domain),
    'The domains that may send. By default, all served.',
  ),
  ALWAYS_BCC: optionalSetting(fields.address, 'An outside address that gets a copy of all mail sent.'),
  SEND_RATE_LIMIT: setting(wholeNumber(), 20, 'Sends in any hour, for each identity.'),
  AUTO_REPLY_COOLDOWN_SEC: setting(
    wholeNumber(0, 86_400),
    300,
    'Pause between automatic replies to one address.',
  ),
}

/** Undefined when no relay is set. */
export function relayOptions(settings: SettingsOf<typeof sendingSettings>): RelayOptions | undefined {
  if (!settings.SMTP_HOST && !settings.SMTP_USER) return undefined
  const host = settings.SMTP_HOST ?? '127.0.0.1'
  return {
    host,
    port: settings.SMTP_PORT,
    tls: settings.SMTP_PORT === 465,
    // Or whoever is on the path could strip STARTTLS, and read the password.
    requireTls: Boolean(settings.SMTP_USER) && settings.SMTP_TLS_REJECT_UNAUTHORIZED && !isNearbyHost(host),
    user: settings.SMTP_USER,
    pass: settings.SMTP_PASS,
    insecureSkipCertificateCheck: !settings.SMTP_TLS_REJECT_UNAUTHORIZED,
    maxConnections: settings.SMTP_CONNECTIONS,
  }
}
