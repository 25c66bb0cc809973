import type { Core } from '@openagentemail/core'
import { ApiError, eventStream } from '@openagentemail/tool-schema'
import { Hono } from 'hono'
import { accountAuthenticator } from '../accounts/authenticate.ts'
import { mountAccountsHealth } from '../accounts/health.ts'
import type { ServedAccounts } from '../accounts/served.ts'
import { loginOf } from '../accounts/settings.ts'
import type { Backend } from '../backend.ts'
import type { Logger } from '../log.ts'
import type { Metrics } from '../monitoring/metrics.ts'
import type { Report } from '../monitoring/trace.ts'
import type { ServerSettings } from '../settings.ts'
import { mountAgentCards } from './agent-cards.ts'
import { mountBackup } from './backup.ts'
import { clientIp, requireCaller } from './caller.ts'
import type { App, HttpDeps } from './context.ts'
import { mountConsent } from './dashboard/consent.ts'
import { refuseReboundPage, requireOwnPage } from './dashboard/origin.ts'
import { mountPages } from './dashboard/pages.ts'
import { mountSessions, type Sessions, sessionAuthenticator } from './dashboard/sessions.ts'
import { mountRefusals, refuse } from './errors.ts'
import { mountEvents } from './events.ts'
import { mountHealth } from './health.ts'
import { mountMcp } from './mcp.ts'
import { mountMetrics } from './metrics.ts'
import { createOAuth, grantAuthenticator, grantOptions, mountOAuth } from './oauth.ts'
import { mountRest } from './rest.ts'
import { traceRequests } from './tracing.ts'

export interface AppParts {
  core: Core
  backend: Backend
  accounts: ServedAccounts
  sessions: Sessions
  settings: ServerSettings
  log: Logger
  report: Report
  metrics: Metrics
  /** Aborts when the server is told to stop. */
  stopping: AbortSignal
}

export function createApp({
  core,
  backend,
  accounts,
  sessions,
  settings,
  log,
  report,
  metrics,
  stopping,
}: AppParts): App {
  const app: App = new Hono({ strict: false })
  const ipOf: HttpDeps['clientIp'] = (c) => clientIp(c, settings.TRUST_PROXY_HEADERS)
  const login = loginOf(accounts.settings)
  const passwordLogin = login && {
    ...login,
    clientIp: ipOf,
    records: core.records,
    inTurn: (change: () => Promise<void>) => core.inTurn('login-state', change),
  }
  const oauth = createOAuth(
    { grants: grantOptions(core, settings), passwordLogin },
    settings.MCP_PUBLIC_URL,
    log,
  )
  const byGrant = grantAuthenticator(oauth, core)
  const bySession = sessionAuthenticator(sessions, settings)
  // Account clients come last: while their rules are invalid, they refuse every token that reaches them.
  const byToken = [byGrant, accountAuthenticator(accounts, oauth)]
  const forRest = settings.UI_ENABLED ? [...byToken, bySession] : byToken
  const deps: HttpDeps = {
    backend,
    accounts,
    log,
    report,
    clientIp: ipOf,
    requireCaller: (c) => requireCaller(c, deps, forRest),
  }
  mountHealth(app, core, stopping)
  mountMetrics(app, metrics, { requireCaller: (c) => requireCaller(c, deps, byToken) })
  mountAccountsHealth(app, deps)
  mountAgentCards(app, settings)
  mountRest(app, deps, [eventStream])
  mountBackup(app, core, settings, deps)
  mountEvents(app, core, deps)
  mountMcp(app, {
    ...deps,
    requireCaller(c) {
      refuseReboundPage(c, settings)
      return requireCaller(c, deps, byToken)
    },
  })
  if (login) {
    app.post('/login', (c, next) => {
      requireOwnPage(c, settings)
      return next()
    })
  }
  mountOAuth(app, oauth, deps)
  if (settings.UI_ENABLED) {
    mountSessions(app, { core, sessions, settings }, deps)
    mountConsent(app, { core, oauth, bySession }, deps)
  }
  mountPages(app, settings)

  mountRefusals(app, oauth, log)
  app.notFound((c) => {
    if (c.req.path !== '/mcp')
      return refuse(c, new ApiError('not_found', 'No such route. /openapi.json lists them.'))
    c.header('Allow', 'POST')
    return refuse(c, new ApiError('method_not_allowed', 'This endpoint is stateless, and takes only POST.'))
  })
  traceRequests(app, report)
  return app
}
