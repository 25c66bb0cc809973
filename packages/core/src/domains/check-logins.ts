import { createRelay, MailServerError, type MailServerErrorReason } from '@openagentemail/net/smtp'
import type { Check } from '@openagentemail/tool-schema'
import type { CatchAll } from '../catch-all/feature.ts'
import { imapOptions } from '../catch-all/settings.ts'
import type { Context } from '../context.ts'
import { relayOptions } from '../sending/settings.ts'
import { check, type Finding, fail, pass, skip, warn } from './check.ts'

export const CONNECT_TIMEOUT_MS = 10_000

type Protocol = 'IMAP' | 'SMTP'

export function remedyFor(protocol: Protocol, reason: MailServerErrorReason): string {
  const where = `${protocol}_HOST and ${protocol}_PORT`
  const tlsPorts =
    protocol === 'IMAP' ? 'IMAP_TLS is true for port 993 and false for 143' : 'the port is 587 or 465'
  return {
    unreachable: `Check ${where}, that the server is running, and that no firewall is in the way.`,
    timeout: `Check ${where}, that no firewall is in the way, and that ${tlsPorts}.`,
    tls: `Check that ${tlsPorts}, and that ${protocol}_HOST is the name on the certificate. For a private authority or a self-signed certificate, put it in NODE_EXTRA_CA_CERTS.`,
    login: `Correct ${protocol}_USER and ${protocol}_PASS. Some providers want an app password.`,
    oauth_required: 'Use a provider that takes a password or an app password.',
    refused: 'The server’s reply says why. Its own log may say more.',
  }[reason]
}

function checkLogin(name: string, protocol: Protocol, logIn: () => Promise<Finding>): Promise<Check> {
  return check(name, remedyFor(protocol, 'refused'), () =>
    logIn().catch((error: unknown) => {
      if (error instanceof MailServerError) return fail(error.message, remedyFor(protocol, error.reason))
      throw error
    }),
  )
}

function unchecked(protocol: Protocol, detail: string): Finding {
  return warn(
    `${detail} Its certificate is not checked.`,
    `Remove ${protocol}_TLS_REJECT_UNAUTHORIZED. A private authority goes in NODE_EXTRA_CA_CERTS.`,
  )
}

export function checkRelay({ settings }: Context): Promise<Check> {
  return checkLogin('Relay', 'SMTP', async () => {
    const options = relayOptions(settings)
    if (!options) return skip('None is set (SMTP_HOST), so identities can write only to each other.')
    await createRelay({ ...options, connectTimeoutMs: CONNECT_TIMEOUT_MS }).verify()
    const outcome = options.user ? 'lets us in' : 'answers. No login is set (SMTP_USER)'
    const detail = `${options.host}:${options.port} ${outcome}.`
    return options.insecureSkipCertificateCheck ? unchecked('SMTP', detail) : pass(detail)
  })
}

export function checkCatchAll({ settings }: Context, catchAll: CatchAll): Promise<Check> {
  return checkLogin('Catch-all mailbox', 'IMAP', async () => {
    const options = imapOptions(settings)
    if (!options) return skip('None is set (IMAP_USER).')
    const { connectImap, toMailServerError } = await import('@openagentemail/net/imap')
    const client = await connectImap({ ...options, connectTimeoutMs: CONNECT_TIMEOUT_MS })
    try {
      const { exists } = await client.mailboxOpen('INBOX', { readOnly: true }).catch((error: unknown) => {
        throw toMailServerError(error, options)
      })
      const remaining = (await catchAll.status())?.remaining
      const progress = remaining ? `, of which ${remaining} are still to be read` : ''
      const detail = `${options.user} at ${options.host}:${options.port} holds ${exists} mails${progress}.`
      if (client.secureConnection)
        return options.insecureSkipCertificateCheck ? unchecked('IMAP', detail) : pass(detail)
      return warn(`${detail} The connection is not encrypted.`, 'Set IMAP_PORT=993 and IMAP_TLS=true.')
    } finally {
      client.close()
    }
  })
}
