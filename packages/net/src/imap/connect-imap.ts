import type { Socket } from 'node:net'
import { ImapFlow, type ImapFlowOptions } from 'imapflow'
import manifest from '../../package.json' with { type: 'json' }
import { fetchToken, withinConnectTimeout } from '../mail-server/login.ts'
import { failure, type Server } from '../mail-server/mail-server-error.ts'
import { type MailServerOptions, tlsOptions } from '../mail-server/options.ts'
import { imapFailure } from './imap-errors.ts'

export interface ImapOptions extends MailServerOptions {
  user: string
  /** imapflow's other settings, such as `disableAutoIdle` or `maxIdleTime`. */
  imapflow?: Omit<
    ImapFlowOptions,
    'host' | 'port' | 'secure' | 'doSTARTTLS' | 'tls' | 'auth' | 'socketTimeout'
  >
}

/** What imapflow has and does not declare. The tests fail if a release changes any of it. */
interface Internals {
  socket: Socket
  authenticate(): Promise<unknown>
  run(command: 'ID', clientInfo: object): Promise<unknown>
}

const IMPLICIT_TLS_PORT = 993
const SILENCE_TIMEOUT_MS = 5 * 60_000

/**
 * A logged-in client, or a MailServerError. A client that loses its connection emits `close`, rejects its
 * commands and is no longer `usable`: connect again.
 */
export function connectImap(options: ImapOptions): Promise<ImapFlow> {
  const { host, port, user, pass, tls = port === IMPLICIT_TLS_PORT } = options
  const server: Server = { protocol: 'IMAP', host, port, user, pass }

  return withinConnectTimeout(server, { ...options, tls }, async (signal) => {
    const token = await fetchToken(options)
    signal.throwIfAborted()
    const client = new ImapFlow({
      logger: false,
      clientInfo: {
        name: 'OpenAgentEmail',
        version: manifest.version,
        vendor: 'OpenAgentEmail',
        'support-url': '',
      },
      greetingTimeout: options.connectTimeoutMs,
      ...options.imapflow,
      host,
      port,
      secure: tls,
      ...(options.requireTls && !tls && { doSTARTTLS: true }),
      tls: tlsOptions(options),
      auth: token ? { user, accessToken: token } : { user, pass },
      socketTimeout: options.silenceTimeoutMs ?? SILENCE_TIMEOUT_MS,
    })
    // An `error` event that nobody hears ends the process.
    client.on('error', () => {})
    signal.addEventListener('abort', () => client.close())
    const mechanisms = adjustLogin(client, server)
    try {
      await client.connect()
      return client
    } catch (error) {
      throw imapFailure({ ...server, token }, mechanisms, error)
    }
  })
}

/** Adds our rules around imapflow's login. The result fills with the SASL mechanisms that were offered. */
function adjustLogin(client: ImapFlow, server: Server): string[] {
  const internals = client as unknown as Internals
  const authenticate = internals.authenticate.bind(client)
  const mechanisms: string[] = []
  internals.authenticate = async () => {
    // imapflow would go on in the clear.
    if (!client.secureConnection && client.capabilities.has('STARTTLS')) {
      throw failure(server, 'tls', 'it offered STARTTLS and then refused it')
    }
    internals.socket.setNoDelay(true)
    for (const name of client.capabilities.keys())
      if (name.startsWith('AUTH=')) mechanisms.push(name.slice(5))
    await authenticate()
    // 163.com and 126.com refuse SELECT until they have seen ID after the login. imapflow sends it before.
    await internals.run('ID', client.clientInfo)
  }
  return mechanisms
}
