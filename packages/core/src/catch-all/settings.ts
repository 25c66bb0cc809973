import type { ImapOptions } from '@openagentemail/net/imap'
import {
  anyText,
  flag,
  mailboxAddress,
  optionalSetting,
  type SettingsOf,
  SetupError,
  setting,
  wholeNumber,
} from '@openagentemail/tool-schema'
import * as v from 'valibot'

const trimmed = v.pipe(v.string(), v.trim())

export const catchAllSettings = {
  IMAP_USER: optionalSetting(
    trimmed,
    'Takes mail from this catch-all mailbox, in place of the SMTP listener.',
  ),
  IMAP_PASS: optionalSetting(anyText, 'The catch-all mailbox’s password.'),
  IMAP_HOST: setting(trimmed, '127.0.0.1', 'Its IMAP server.'),
  IMAP_PORT: setting(wholeNumber(1, 65_535), 993, 'That server’s port.'),
  IMAP_TLS: setting(flag, true, 'TLS from the start. When false, STARTTLS is used if offered.'),
  IMAP_TLS_REJECT_UNAUTHORIZED: setting(flag, true, 'Check that server’s certificate.'),
}

type CatchAllSettings = SettingsOf<typeof catchAllSettings>

export function checkCatchAllSettings({ IMAP_USER, IMAP_PASS }: CatchAllSettings): void {
  if (IMAP_USER && !IMAP_PASS) throw new SetupError('IMAP_USER needs IMAP_PASS.')
}

/** The catch-all mailbox's own address, which cannot be an identity. */
export function catchAllAddress({
  IMAP_USER,
  DOMAIN,
}: {
  IMAP_USER?: string
  DOMAIN: string
}): string | undefined {
  return IMAP_USER && mailboxAddress(IMAP_USER.includes('@') ? IMAP_USER : `${IMAP_USER}@${DOMAIN}`)
}

/** Undefined when no catch-all is set. */
export function imapOptions(settings: CatchAllSettings): ImapOptions | undefined {
  if (!settings.IMAP_USER) return undefined
  return {
    host: settings.IMAP_HOST,
    port: settings.IMAP_PORT,
    tls: settings.IMAP_TLS,
    user: settings.IMAP_USER,
    pass: settings.IMAP_PASS,
    insecureSkipCertificateCheck: !settings.IMAP_TLS_REJECT_UNAUTHORIZED,
    connectTimeoutMs: 15_000,
    silenceTimeoutMs: 60_000,
    imapflow: { disableAutoIdle: true },
  }
}
