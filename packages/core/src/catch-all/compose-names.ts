import type { SettingValues } from '@openagentemail/tool-schema'

/** As Postfix writes a next hop: `[smtp.example.com]:587`. */
const NEXT_HOP = /^\[?(.+?)\]?(?::(\d+))?$/

/**
 * Fills in `IMAP_*` and `SMTP_*` from the names in a Compose `.env` of 0.x. Our own names win, and a
 * password is only ever paired with the login that it belongs to.
 */
export function withComposeNames(values: SettingValues): SettingValues {
  const given = (name: string): string | undefined => String(values[name] ?? '').trim() || undefined
  const filled = { ...values }
  const fill = (defaults: SettingValues): void => {
    for (const [name, value] of Object.entries(defaults)) if (!given(name)) filled[name] = value
  }

  const [, relayHost, relayPort] =
    NEXT_HOP.exec(given('RELAY_HOST') ?? given('DEFAULT_RELAY_HOST') ?? '') ?? []
  const usesRelayNames = relayHost && !given('SMTP_HOST') && !given('SMTP_USER')
  if (usesRelayNames) {
    // 0.x signed with what it took for SMTP_PASS, and that was never the relay's password.
    if (!given('TASK_SIGNING_SECRET'))
      fill({ IMPORT_SIGNING_SECRET: given('SMTP_PASS') ? values.SMTP_PASS : values.MAIL_PASSWORD })
    Object.assign(filled, {
      SMTP_HOST: relayHost,
      SMTP_PORT: relayPort ?? given('RELAY_PORT'),
      SMTP_USER: values.RELAY_USER,
      SMTP_PASS: values.RELAY_PASSWORD,
    })
  }

  if (!given('MAIL_PASSWORD') || !given('DOMAIN')) return filled
  const login = `${given('MAIL_ACCOUNT') ?? 'agent'}@${given('DOMAIN')}`
  for (const protocol of usesRelayNames ? ['IMAP'] : ['IMAP', 'SMTP']) {
    if ((given(`${protocol}_USER`) ?? login) === login)
      fill({ [`${protocol}_USER`]: login, [`${protocol}_PASS`]: values.MAIL_PASSWORD })
  }
  return filled
}
