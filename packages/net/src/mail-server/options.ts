import { type ConnectionOptions, rootCertificates } from 'node:tls'

export interface MailServerOptions {
  host: string
  port: number
  /** True: TLS from the first byte. Otherwise STARTTLS if the server offers it. */
  tls?: boolean
  /** Refuses a server that offers no STARTTLS, as it would get the login in the clear. */
  requireTls?: boolean
  /** A further authority to trust, as PEM. */
  ca?: string
  /** Lets anyone on the path read the password and the mail. For a local test server. */
  insecureSkipCertificateCheck?: boolean
  user?: string
  pass?: string
  /** Logs in with OAuth instead of `pass`. Called for every new connection, so it can refresh. */
  accessToken?: () => Promise<string>
  /** For connecting, TLS and login together. Default: 30 s. */
  connectTimeoutMs?: number
  /** How long the server may stay silent after that. Default: 5 min for IMAP, 2 min for SMTP. */
  silenceTimeoutMs?: number
}

export const CONNECT_TIMEOUT_MS = 30_000

export function tlsOptions({ ca, insecureSkipCertificateCheck }: MailServerOptions): ConnectionOptions {
  // Node's `ca` replaces the usual authorities.
  return { rejectUnauthorized: !insecureSkipCertificateCheck, ...(ca && { ca: [...rootCertificates, ca] }) }
}
