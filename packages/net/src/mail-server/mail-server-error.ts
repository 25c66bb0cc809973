export type MailServerErrorReason = 'unreachable' | 'tls' | 'login' | 'oauth_required' | 'refused' | 'timeout'

/** It has no `cause`: a library's own error can hold the command that carried the password. */
export class MailServerError extends Error {
  override readonly name = 'MailServerError'
  readonly reason: MailServerErrorReason

  constructor(reason: MailServerErrorReason, message: string) {
    super(message)
    this.reason = reason
  }
}

export interface Server {
  protocol: 'IMAP' | 'SMTP'
  host?: string
  port?: number
  user?: string
  pass?: string
  token?: string
}

const WHAT_HAPPENED: Record<MailServerErrorReason, string> = {
  unreachable: 'could not be reached, or dropped the connection',
  tls: 'gave no trusted TLS connection (check the port, the TLS setting and the certificate)',
  login: 'did not accept the login',
  oauth_required: 'takes no password: this provider needs OAuth',
  refused: 'refused',
  timeout: 'did not answer in time',
}

const MAX_DETAIL_LENGTH = 500

/** `detail` is the server's own words, or the system's. */
export function failure(server: Server, reason: MailServerErrorReason, detail: string): MailServerError {
  const name = server.host ? ` ${server.host}:${server.port}` : ''
  const message = `The ${server.protocol} server${name} ${WHAT_HAPPENED[reason]}: ${quote(server, detail)}`
  return new MailServerError(reason, message)
}

/** One bounded line, without our secrets: some servers repeat a command that they do not understand. */
export function quote({ user, pass, token }: Server, words: string): string {
  const onTheWire = [
    ...(pass ? [`\0${user}\0${pass}`, pass] : []),
    ...(token ? [xoauth2({ user, token })] : []),
  ].map((secret) => Buffer.from(secret).toString('base64'))
  const secrets = [...onTheWire, pass && JSON.stringify(pass).slice(1, -1), pass, token]
  return secrets
    .reduce<string>((text, secret) => (secret ? text.replaceAll(secret, '***') : text), words)
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim()
    .slice(0, MAX_DETAIL_LENGTH)
}

export function xoauth2({ user, token }: Pick<Server, 'user' | 'token'>): string {
  return `user=${user}\x01auth=Bearer ${token}\x01\x01`
}

/** Works for anything thrown. An error from several addresses at once has a code and no message. */
export function describe(error: unknown): string {
  if (!(error instanceof Error)) return String(error)
  const { library, reason, code } = error as Error & { library?: string; reason?: string; code?: string }
  return (library && reason) || error.message || code || error.name
}
