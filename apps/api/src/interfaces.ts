import { setTimeout as sleep } from 'node:timers/promises'
import type { Core } from '@openagentemail/core'
import { type SettingValues, SetupError } from '@openagentemail/tool-schema'
import { withAccounts } from './accounts/backend.ts'
import { type ServedAccounts, serveAccounts } from './accounts/served.ts'
import { ensureAdminKeys } from './admin-keys.ts'
import { adminsByHash, createAgentBackend } from './agent-backend.ts'
import { createApp } from './http/app.ts'
import { type Listener, listenForHttp } from './http/listener.ts'
import { type Endpoint, localUrl } from './listen.ts'
import type { Logger } from './log.ts'
import { createMetrics } from './monitoring/metrics.ts'
import { createReport } from './monitoring/trace.ts'
import { type ServerSettings, withAccountsFile } from './settings.ts'
import { listenForSmtp } from './smtp/listener.ts'
import { traceSmtp } from './smtp/tracing.ts'

export interface RunningServer {
  url: string
  smtp: Endpoint | undefined
  close(): Promise<void>
  /** Like `close`, after giving a load balancer its time to notice. */
  drain(): Promise<void>
}

/** Serves HTTP and SMTP. It closes `core` when it is closed itself, or cannot start. */
export async function startInterfaces(
  core: Core,
  env: SettingValues,
  settings: ServerSettings,
  log: Logger,
): Promise<RunningServer> {
  const metrics = createMetrics(core)
  const report = createReport(log, metrics.measure)
  const stopping = new AbortController()
  let accounts: ServedAccounts | undefined
  let smtp: Listener | undefined
  let http: Listener | undefined

  async function close(): Promise<void> {
    core.endWaits()
    accounts?.endWaits()
    await Promise.all([http?.close(), smtp?.close()])
    await accounts?.close()
    await core.close()
  }

  async function drain(): Promise<void> {
    log.info('Stopping, once the work in hand is done.')
    stopping.abort()
    await sleep(settings.SHUTDOWN_DELAY_SEC * 1000)
    await close()
  }

  try {
    accounts = await serveAccounts({
      settings: withAccountsFile(env),
      log,
      limiter: core.limit,
      audit: core.audit,
      records: core.records,
      notifyOwner: (notice) => core.admin.notifyUser(notice),
    })
    const keys = await ensureAdminKeys(settings, core)
    if (keys.includes(accounts.settings.AUTH_TOKEN ?? ''))
      throw new SetupError('AUTH_TOKEN is an agent’s credential, and must not be an admin key too.')
    const admins = adminsByHash(keys)
    const backend = withAccounts(createAgentBackend(core, settings, admins), accounts)
    const app = createApp({
      core,
      backend,
      accounts,
      sessions: core.access.sessions(admins),
      settings,
      log,
      report,
      metrics,
      stopping: stopping.signal,
    })
    // Before HTTP, so that a server which reports itself healthy already takes mail.
    if (settings.SMTP_LISTEN && !settings.IMAP_USER)
      smtp = await listenForSmtp(core, settings.SMTP_LISTEN, settings, log, traceSmtp(report, log))
    http = await listenForHttp(app, { host: settings.HOST, port: settings.PORT })
    return { url: localUrl(http.endpoint), smtp: smtp?.endpoint, close, drain }
  } catch (error) {
    await close()
    throw error
  }
}
