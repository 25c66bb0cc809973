import type { Core } from '@openagentemail/core'
import { ApiError } from '@openagentemail/tool-schema'
import { Hono } from 'hono'
import type { Backend } from '../backend.ts'
import type { Logger } from '../log.ts'
import type { ServerSettings } from '../settings.ts'
import { mountAgentCards } from './agent-cards.ts'
import { bearerCaller, clientIp } from './caller.ts'
import type { App, HttpDeps } from './context.ts'
import { refuse, toRefusal } from './errors.ts'
import { mountHealth } from './health.ts'
import { mountMcp } from './mcp.ts'
import { mountRest } from './rest.ts'

export function createApp(core: Core, backend: Backend, settings: ServerSettings, log: Logger): App {
  const app: App = new Hono({ strict: false })
  const deps: HttpDeps = {
    backend,
    log,
    clientIp: (c) => clientIp(c, settings.TRUST_PROXY_HEADERS),
    requireCaller: (c) => bearerCaller(c, backend, deps.clientIp(c)),
  }
  mountHealth(app, core)
  mountAgentCards(app, settings)
  mountRest(app, deps)
  mountMcp(app, deps)

  app.onError((error, c) => refuse(c, toRefusal(error, log)))
  app.notFound((c) => {
    if (c.req.path !== '/mcp')
      return refuse(c, new ApiError('not_found', 'No such route. /openapi.json lists them.'))
    c.header('Allow', 'POST')
    return refuse(c, new ApiError('method_not_allowed', 'This endpoint is stateless, and takes only POST.'))
  })
  return app
}
