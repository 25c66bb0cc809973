import { setTimeout as sleep } from 'node:timers/promises'
import { type Client, createClient } from '@openagentemail/client'
import { createTransport } from 'nodemailer'
import { type MailFields, rawMail } from './mail.ts'
import { answers, HOST } from './peers/daemon.ts'
import { freePorts } from './peers/free-port.ts'
import { type Env, launch, type Program } from './program.ts'
import { type Engine, embedded, type Storage } from './storage.ts'

export const ADMIN_KEY = 'test-admin-key'
const START_TIMEOUT_MS = 90_000

export interface TestIdentity {
  address: string
  token: string
  client: Client
}

export interface HttpOptions {
  token?: string
  /** Sent as JSON, unless it is a string. */
  body?: unknown
  headers?: Record<string, string>
  signal?: AbortSignal
}

export interface TestServer extends AsyncDisposable {
  url: string
  smtpPort: number
  env: Env
  storage: Storage
  program: Program
  admin: Client
  identity(input?: Parameters<Client['createIdentity']>[0]): Promise<TestIdentity>
  /** Over SMTP. Rejects with the server's reply if it refuses. */
  deliver(to: string | string[], mail?: MailFields | Buffer): Promise<void>
  request(method: string, path: string, options?: HttpOptions): Promise<Response>
  stop(signal?: NodeJS.Signals): Promise<number | null>
  /** Again, on the same ports and data. */
  start(changes?: Env): Promise<void>
}

export interface ServerOptions {
  env?: Env
  engine?: Engine
  /** Another server's, to make a replica. It stays that server's to dispose of. */
  storage?: Storage
  /** A command to run the server under, such as strace. */
  wrapper?: string[]
  /** An installed server, in place of this checkout's. */
  bin?: string
}

async function untilListening(program: Program, port: number): Promise<void> {
  const deadline = Date.now() + START_TIMEOUT_MS
  while (!(await answers(port))) {
    if (program.child.exitCode !== null || program.child.signalCode || Date.now() > deadline) {
      program.child.kill('SIGKILL')
      await program.exited
      throw new Error(`The server did not start:\n${program.stderr}`)
    }
    await sleep(20)
  }
}

/** The built server, in a process of its own, on free loopback ports. */
export async function startServer(options: ServerOptions = {}): Promise<TestServer> {
  const storage = options.storage ?? (await (options.engine ?? embedded).create())
  const ports = await freePorts('http', 'smtp')
  const url = `http://${HOST}:${ports.http}`
  const env = {
    ...storage.settings,
    API_KEYS: ADMIN_KEY,
    PORT: ports.http,
    SMTP_LISTEN: `${HOST}:${ports.smtp}`,
    ...options.env,
  }
  const mailer = createTransport({ host: HOST, port: ports.smtp, ignoreTLS: true })

  const server: TestServer = {
    url,
    smtpPort: ports.smtp,
    env,
    storage,
    program: launch(env, [], options.wrapper, options.bin),
    admin: createClient({ url, token: ADMIN_KEY }),
    async identity(input) {
      const { address, token } = await server.admin.createIdentity(input)
      return { address, token, client: createClient({ url, token }) }
    },
    async deliver(to, mail = {}) {
      const raw = Buffer.isBuffer(mail) ? mail : rawMail({ to: [to].flat().join(', '), ...mail })
      await mailer.sendMail({ envelope: { from: 'no-reply@shop.example', to }, raw })
    },
    request: (method, path, { token, body, headers, signal } = {}) =>
      fetch(url + path, {
        method,
        signal,
        redirect: 'manual',
        body: body === undefined || typeof body === 'string' ? body : JSON.stringify(body),
        headers: {
          'content-type': 'application/json',
          ...(token && { authorization: `Bearer ${token}` }),
          ...headers,
        },
      }),
    stop(signal = 'SIGTERM') {
      server.program.child.kill(signal)
      return server.program.exited
    },
    start(changes) {
      server.program = launch(Object.assign(env, changes), [], options.wrapper, options.bin)
      return untilListening(server.program, ports.http)
    },
    async [Symbol.asyncDispose]() {
      await server.stop('SIGKILL')
      if (!options.storage) await storage[Symbol.asyncDispose]()
    },
  }
  await untilListening(server.program, ports.http).catch(async (error: unknown) => {
    await server[Symbol.asyncDispose]()
    throw error
  })
  return server
}
