import path from 'node:path'
import { answers, HOST, startDaemon, temporaryFolder } from '../peers/daemon.ts'
import { freePorts } from '../peers/free-port.ts'
import { programPath } from '../peers/installed.ts'
import { ADMIN_KEY, startServer } from '../server.ts'
import type { Engine } from '../storage.ts'
import { DRIVERS, type Driver, type Endpoint, httpClient, type Request } from './black-box.mjs'
import { descendantNamed, type Gauge, megabytes } from './memory.ts'

const DOMAIN = 'agents.test'

/** Default settings, but for the rate limits. */
export const NO_RATE_LIMITS = {
  REST_RATE_PER_MIN: 0,
  MCP_RATE_READ_PER_MIN: 0,
  MCP_RATE_WRITE_PER_MIN: 0,
  MARK_SEEN_RATE_LIMIT: 0,
  SEND_RATE_LIMIT: 0,
  TASK_RATE_LIMIT: 0,
  NOTIFY_RATE_LIMIT: 0,
  NOTIFY_AGENT_RATE_LIMIT: 0,
  WEBHOOK_RATE_CREATE_PER_MIN: 0,
  WEBHOOK_RATE_READ_PER_MIN: 0,
  WEBHOOK_RATE_TEST_PER_MIN: 0,
  WEBHOOK_RATE_DELIVER_PER_MIN: 0,
}

/** A running server, ours or Mailpit, and how to reach it. */
export interface Target extends AsyncDisposable {
  kind: keyof typeof DRIVERS
  url: string
  smtp: Endpoint
  /** For the black-box benchmark. */
  args: string[]
  request: Request
  /** When it was first launched, by `performance.now()`. */
  launched: number
  driver: Driver
  /** Of the process that runs now. A PostgreSQL server is not counted. */
  megabytes(gauge: Gauge): number | undefined
  stop(): Promise<unknown>
  start(): Promise<void>
}

function reach(
  kind: Target['kind'],
  ports: { http: number; smtp: number },
): Pick<Target, 'kind' | 'url' | 'smtp' | 'args' | 'request' | 'driver'> {
  const url = `http://${HOST}:${ports.http}`
  const request = httpClient({ host: HOST, port: ports.http, prefix: '' })
  const flags = { kind, api: url, smtp: `${HOST}:${ports.smtp}`, key: ADMIN_KEY, domain: DOMAIN }
  return {
    kind,
    url,
    smtp: { host: HOST, port: ports.smtp },
    args: Object.entries(flags).map(([name, value]) => `--${name}=${value}`),
    request,
    driver: DRIVERS[kind](request, flags),
  }
}

export async function startOurs(engine: Engine): Promise<Target> {
  const storage = await engine.create()
  const launched = performance.now()
  const server = await startServer({
    engine: { ...engine, create: async () => storage },
    env: NO_RATE_LIMITS,
  })
  return {
    ...reach('oae', { http: Number(server.env.PORT), smtp: server.smtpPort }),
    launched,
    megabytes: (gauge) => megabytes(gauge, () => server.program.child.pid),
    stop: () => server.stop(),
    start: () => server.start(),
    [Symbol.asyncDispose]: server[Symbol.asyncDispose],
  }
}

export async function startMailpit(): Promise<Target> {
  const ports = await freePorts('http', 'smtp')
  const folder = await temporaryFolder('mailpit')
  const [http, smtp] = [`${HOST}:${ports.http}`, `${HOST}:${ports.smtp}`]
  const offline = ['--disable-version-check', '--smtp-disable-rdns']
  const launched = performance.now()
  const daemon = await startDaemon({
    command: [
      programPath('mailpit'),
      '-l',
      http,
      '-s',
      smtp,
      ...offline,
      '--max',
      '0',
      '-d',
      path.join(folder, 'mail.db'),
    ],
    folder,
    ports: Object.values(ports),
    isReady: async () => (await answers(ports.http)) && answers(ports.smtp),
  })
  return {
    ...daemon,
    ...reach('mailpit', ports),
    launched,
    megabytes: (gauge) => megabytes(gauge, () => descendantNamed('mailpit')),
  }
}
