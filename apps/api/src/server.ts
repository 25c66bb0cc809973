import { openCore } from '@openagentemail/core'
import type { SettingValues } from '@openagentemail/tool-schema'
import { ensureAdminKeys } from './admin-keys.ts'
import { adminsByHash, createAgentBackend } from './agent-backend.ts'
import { createApp } from './http/app.ts'
import { type Listener, listenForHttp } from './http/listener.ts'
import { type Endpoint, localUrl } from './listen.ts'
import { createLogger } from './log.ts'
import { readServerSettings } from './settings.ts'
import { listenForSmtp } from './smtp/listener.ts'

export interface RunningServer {
  url: string
  smtp: Endpoint | undefined
  close(): Promise<void>
}

export async function startServer(env: SettingValues): Promise<RunningServer> {
  const settings = readServerSettings(env)
  const log = createLogger(settings.LOG_LEVEL)
  const core = await openCore({ settings: env, log })
  let smtp: Listener | undefined
  let http: Listener | undefined

  async function close(): Promise<void> {
    core.endWaits()
    await Promise.all([http?.close(), smtp?.close()])
    await core.close()
  }

  try {
    const admins = adminsByHash(ensureAdminKeys(settings))
    const backend = createAgentBackend(core, settings, admins)
    const app = createApp({ core, backend, sessions: core.access.sessions(admins), settings, log })
    // Before HTTP, so that a server which reports itself healthy already takes mail.
    if (settings.SMTP_LISTEN && !settings.IMAP_USER)
      smtp = await listenForSmtp(core, settings.SMTP_LISTEN, settings, log)
    http = await listenForHttp(app, { host: settings.HOST, port: settings.PORT })
    return { url: localUrl(http.endpoint), smtp: smtp?.endpoint, close }
  } catch (error) {
    await close()
    throw error
  }
}
