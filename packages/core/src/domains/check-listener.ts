import { X509Certificate } from 'node:crypto'
import type { Check } from '@openagentemail/tool-schema'
import type { Context } from '../context.ts'
import { isReservedName } from '../dns.ts'
import { check, type Finding, fail, pass, skip, warn } from './check.ts'
import { mailHostname } from './records.ts'

const RENEW_WITHIN_MS = 14 * 86_400_000
const RENEW = 'Renew the certificate in SMTP_LISTEN_CERT_FILE. The server reads it again every hour.'

/** The SMTP listener in front of this core. */
export interface ListenerFacts {
  /** Where this machine reaches it. */
  host: string
  port: number
  loopbackOnly: boolean
  /** The PEM in use, if it offers STARTTLS. */
  certificate(): Uint8Array | undefined
}

function reach({ settings }: Context, { host, port, loopbackOnly }: ListenerFacts): Finding {
  if (!loopbackOnly) return pass(`Takes mail on port ${port}.`)
  const detail = `Takes mail on ${host}:${port}, from this machine only.`
  if (isReservedName(settings.DOMAIN)) return pass(detail)
  return warn(detail, 'Set SMTP_LISTEN=0.0.0.0:25, unless a mail server here passes mail on to it.')
}

function tls({ settings, now }: Context, listener: ListenerFacts): Finding {
  const pem = listener.certificate()
  if (!pem && listener.loopbackOnly) return skip('Mail from this machine needs none.')
  if (!pem) {
    return warn(
      'Mail arrives unencrypted.',
      'Set SMTP_LISTEN_CERT_FILE and SMTP_LISTEN_KEY_FILE to offer STARTTLS.',
    )
  }
  const certificate = new X509Certificate(pem)
  const ends = new Date(certificate.validTo)
  const day = ends.toISOString().slice(0, 10)
  const host = mailHostname(settings)
  if (ends <= now()) return fail(`The certificate expired on ${day}.`, RENEW)
  if (!certificate.checkHost(host)) {
    return warn(`The certificate does not name ${host}.`, 'Get one for that name, or correct MAIL_HOSTNAME.')
  }
  const detail = `The certificate names ${host}, and lasts until ${day}.`
  return ends.getTime() - now().getTime() < RENEW_WITHIN_MS ? warn(detail, RENEW) : pass(detail)
}

export async function checkListener(context: Context, listener: ListenerFacts | undefined): Promise<Check[]> {
  const name = 'SMTP listener'
  if (!listener)
    return [{ name, ...warn('It is off, so no outside mail arrives.', 'Set SMTP_LISTEN or IMAP_USER.') }]
  return [
    { name, ...reach(context, listener) },
    await check(`${name} TLS`, RENEW, () => tls(context, listener)),
  ]
}
