import { anyText, optionalSetting, setting, wholeNumber } from '@openagentemail/tool-schema'
import * as v from 'valibot'
import type { Endpoint } from '../listen.ts'

const HOST_AND_PORT = /^(?:\[([\da-f:.]+)\]|([\w.-]+)):(\d{1,5})$/

function toEndpoint(text: string): Endpoint | null {
  const [, ipv6, host, port] = HOST_AND_PORT.exec(text) ?? []
  return Number(port) <= 65_535 ? { host: ipv6 ?? host ?? '', port: Number(port) } : null
}

const endpointOrOff = v.pipe(
  v.string(),
  v.trim(),
  v.toLowerCase(),
  v.check(
    (text) => text === 'off' || toEndpoint(text) !== null,
    'must be HOST:PORT, such as 0.0.0.0:25, or off',
  ),
  v.transform(toEndpoint),
)

export const smtpSettings = {
  SMTP_LISTEN: setting(endpointOrOff, '127.0.0.1:2525', 'Where mail is received, or off.'),
  SMTP_LISTEN_CERT_FILE: optionalSetting(
    anyText,
    'A PEM certificate, which turns STARTTLS on. Read again hourly.',
  ),
  SMTP_LISTEN_KEY_FILE: optionalSetting(anyText, 'Its private key.'),
  SMTP_MAX_CONNECTIONS: setting(wholeNumber(), 1000, 'Senders connected at once.'),
  SMTP_MAX_CONNECTIONS_PER_IP: setting(wholeNumber(), 50, 'Of those, from one address. Loopback is exempt.'),
  SMTP_IDLE_TIMEOUT_SEC: setting(wholeNumber(1, 3600), 300, 'How long a sender may stay silent.'),
  SMTP_MESSAGE_TIMEOUT_SEC: setting(
    wholeNumber(1, 86_400),
    900,
    'How long a connection may take over each mail.',
  ),
}
