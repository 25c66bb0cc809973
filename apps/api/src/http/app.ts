import type { Core } from '@openagentemail/core'
import { ApiError } from '@openagentemail/tool-schema'
import { Hono } from 'hono'
import type { Backend } from '../backend.ts'
import type { Logger } from '../log.ts'
import type { ServerSettings } from '../settings.ts'
import { mountAgentCards } from './agent-cards.ts'
import { clientIp, requireCaller } from './caller.ts'
import type { App, HttpDeps } from './context.ts'
import { mountConsent } from './dashboard/consent.ts'
import { mountPages } from './dashboard/pages.ts'
import { mountSessions, type Sessions, sessionAuthenticator } from './dashboard/sessions.ts'
import { refuse, toRefusal } from './errors.ts'
import { mountEvents } from './events.ts'
import { mountHealth } from './health.ts'
import { mountMcp } from './mcp.ts'
import { createOAuth, grantAuthenticator, grantOptions, mountOAuth } from './oauth.ts'
import { mountRest } from './rest.ts'

export interface AppParts {
  core: Core
  backend: Backend
  sessions: Sessions
  settings: ServerSettings
  log: Logger
}

export function createApp({ core, backend, sessions, settings, log }: AppParts): App {
  const app: App = new Hono({ strict: false })
  const oauth = createOAuth({ grants: grantOptions(core, settings) }, settings.MCP_PUBLIC_URL, log)
  const byGrant = grantAuthenticator(oauth, core)
  const bySession = sessionAuthenticator(sessions, settings)
  const forRest = settings.UI_ENABLED ? [byGrant, bySession] : [byGrant]
  const deps: HttpDeps = {
    backend,
    log,
    clientIp: (c) => clientIp(c, settings.TRUST_PROXY_HEADERS),
    requireCaller: (c) => requireCaller(c, deps, forRest),
  }
  mountHealth(app, core)
  mountAgentCards(app, settings)
  mountRest(app, deps)
  mountEvents(app, core, deps)
  mountMcp(app, { ...deps, requireCaller: (c) => requireCaller(c, deps, [byGrant]) })
  mountOAuth(app, oauth, deps)
  if (settings.UI_ENABLED) {
    mountSessions(app, { core, sessions, settings }, deps)
    mountConsent(app, { core, oauth, bySession }, deps)
  }
  mountPages(app, settings)

  app.onError((error, c) => {
    const refusal = toRefusal(error, log)
    if (refusal.code === 'unauthorized' && c.req.path === '/mcp')
      c.header('WWW-Authenticate', oauth.challenge(oauth.baseUrl(c)))
    return refuse(c, refusal)
  })
  app.notFound((c) => {
    if (c.req.path !== '/mcp')
      return refuse(c, new ApiError('not_found', 'No such route. /openapi.json lists them.'))
    c.header('Allow', 'POST')
    return refuse(c, new ApiError('method_not_allowed', 'This endpoint is stateless, and takes only POST.'))
  })
  return app
}
