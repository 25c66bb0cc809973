import { once } from 'node:events'
import { connect } from 'node:net'
import SMTPConnection, { type SMTPConnectionCustomAuthContext } from 'nodemailer/lib/smtp-connection'
import { fetchToken, loginFailure, withinConnectTimeout } from '../mail-server/login.ts'
import {
  describe,
  failure,
  type MailServerError,
  type Server,
  xoauth2,
} from '../mail-server/mail-server-error.ts'
import { type MailServerOptions, tlsOptions } from '../mail-server/options.ts'

export interface SessionOptions extends MailServerOptions {
  /** The name we give in EHLO. Default: this machine's. */
  name?: string
}

/** A connection that is ready for mail. */
export interface Session {
  connection: SMTPConnection
  server: Server
  takesUtf8Addresses: boolean
}

export type SmtpError = SMTPConnection.SMTPError

const IMPLICIT_TLS_PORT = 465
const SILENCE_TIMEOUT_MS = 2 * 60_000
const AUTHENTICATION_REQUIRED = 530

export function openSession(options: SessionOptions): Promise<Session> {
  const { host, port, user, pass, name } = options
  const tls = options.tls === true || port === IMPLICIT_TLS_PORT
  const server: Server = { protocol: 'SMTP', host, port, user, pass }

  return withinConnectTimeout(server, { ...options, tls }, async (signal) => {
    server.token = await fetchToken(options)
    signal.throwIfAborted()
    // Our own socket, because nodemailer would ask DNS before it reads /etc/hosts.
    const socket = connect({ host, port, noDelay: true, autoSelectFamily: true })
    signal.addEventListener('abort', () => socket.destroy())
    await once(socket, 'connect', { signal }).catch((error) => {
      throw failure(server, 'unreachable', describe(error))
    })
    const connection = new SMTPConnection({
      connection: socket,
      host,
      port,
      name,
      secure: tls,
      requireTLS: options.requireTls,
      tls: tlsOptions(options),
      greetingTimeout: options.connectTimeoutMs,
      socketTimeout: options.silenceTimeoutMs ?? SILENCE_TIMEOUT_MS,
      socketCloseTimeout: 1000,
      customAuth: { TOKEN: (context) => presentToken(server, context) },
    })
    // An `error` event that nobody hears ends the process.
    connection.on('error', () => {})
    signal.addEventListener('abort', () => connection.close())
    return greetAndLogIn(connection, server)
  })
}

export function closeSession({ connection }: Session): void {
  connection.quit()
  connection.close()
}

export function smtpFailure(server: Server, error: SmtpError): MailServerError {
  if (error.code === 'ETIMEDOUT') return failure(server, 'timeout', describe(error))
  if (error.code === 'ETLS') return failure(server, 'tls', describe(error))
  if (error.responseCode === AUTHENTICATION_REQUIRED) return failure(server, 'login', error.response ?? '')
  if (error.response) return failure(server, 'refused', error.response)
  return failure(
    server,
    error.command === 'CONN' || error.code === 'ECONNECTION' ? 'unreachable' : 'refused',
    describe(error),
  )
}

async function greetAndLogIn(connection: SMTPConnection, server: Server): Promise<Session> {
  const { user, pass, token } = server
  // nodemailer reports a broken connection by event, and then never calls back.
  const step = (
    begin: (done: (error?: SmtpError | null) => void) => void,
  ): Promise<SmtpError | null | undefined> =>
    new Promise((resolve) => {
      connection.once('error', resolve)
      begin(resolve)
    })

  const greetingError = await step((done) => connection.connect(done))
  if (greetingError && connection.upgrading && greetingError.code !== 'ETIMEDOUT') {
    throw failure(server, 'tls', describe(greetingError))
  }
  if (greetingError) throw smtpFailure(server, greetingError)
  const ehlo = String(connection.lastServerResponse).toUpperCase()

  // A relay that trusts our network offers no login, and needs none.
  if (user && connection.allowsAuth) {
    const error = await step((done) =>
      connection.login(token ? { user, method: 'TOKEN' } : { user, pass }, done),
    )
    if (error?.code === 'EAUTH' && !error.response?.startsWith('4')) {
      const mechanisms = /^250[ -]AUTH[ =](.*)/m.exec(ehlo)?.[1]?.split(' ') ?? []
      throw loginFailure(server, mechanisms, error.response ?? describe(error))
    }
    if (error) throw smtpFailure(server, error)
  }
  return { connection, server, takesUtf8Addresses: /^250[ -]SMTPUTF8\b/m.test(ehlo) }
}

/** nodemailer's own XOAUTH2 wants to refresh the token itself, and drops the server's reason when it cannot. */
async function presentToken(server: Server, context: SMTPConnectionCustomAuthContext): Promise<void> {
  let reply = await context.sendCommand(`AUTH XOAUTH2 ${Buffer.from(xoauth2(server)).toString('base64')}`)
  // A refusal starts as a challenge, to be answered with an empty line.
  if (reply.status === 334) reply = await context.sendCommand('')
  if (reply.status !== 235) throw new Error('The token was refused')
}
