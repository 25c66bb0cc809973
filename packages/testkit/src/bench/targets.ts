import path from 'node:path'
import { answers, HOST, startDaemon, temporaryFolder } from '../peers/daemon.ts'
import { freePorts } from '../peers/free-port.ts'
import { programPath } from '../peers/installed.ts'
import { ADMIN_KEY, startServer } from '../server.ts'
import type { Engine } from '../storage.ts'

/** Default settings, but for the rate limits. */
export const NO_RATE_LIMITS = {
  REST_RATE_PER_MIN: 0,
  MCP_RATE_READ_PER_MIN: 0,
  MCP_RATE_WRITE_PER_MIN: 0,
  MARK_SEEN_RATE_LIMIT: 0,
  SEND_RATE_LIMIT: 0,
}

/** A running server, and how the black-box benchmark reaches it. */
export interface Target extends AsyncDisposable {
  args: string[]
}

export async function startOurs(engine: Engine): Promise<Target> {
  const server = await startServer({ engine, env: NO_RATE_LIMITS })
  return {
    args: ['--api', server.url, '--smtp', `${HOST}:${server.smtpPort}`, '--key', ADMIN_KEY],
    [Symbol.asyncDispose]: server[Symbol.asyncDispose],
  }
}

export async function startMailpit(): Promise<Target> {
  const ports = await freePorts('http', 'smtp')
  const folder = await temporaryFolder('mailpit')
  const [http, smtp] = [`${HOST}:${ports.http}`, `${HOST}:${ports.smtp}`]
  const offline = ['--disable-version-check', '--smtp-disable-rdns']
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
    args: ['--kind', 'mailpit', '--api', `http://${http}`, '--smtp', smtp],
    [Symbol.asyncDispose]: daemon[Symbol.asyncDispose],
  }
}
