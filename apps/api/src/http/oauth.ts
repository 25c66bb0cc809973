import type { Core } from '@openagentemail/core'
import {
  type AuthorizationServer,
  type AuthorizationServerOptions,
  createAuthorizationServer,
  type GrantOptions,
} from '@openagentemail/oauth'
import { ApiError, SetupError } from '@openagentemail/tool-schema'
import type { Context } from 'hono'
import type { Logger } from '../log.ts'
import type { ServerSettings } from '../settings.ts'
import { type Authenticator, bearerToken } from './caller.ts'
import type { App, HttpContext, HttpDeps } from './context.ts'

export interface OAuth extends AuthorizationServer {
  baseUrl(c: Context): string
}

export function createOAuth(
  realms: Pick<AuthorizationServerOptions, 'grants' | 'passwordLogin'>,
  publicUrl: string | undefined,
  log: Logger,
): OAuth {
  const baseUrl = (c: Context): string => publicUrl ?? new URL(c.req.url).origin
  const onError = (err: unknown, c: HttpContext): void =>
    log.error({ err, requestId: c.env.trace.id }, 'An OAuth request failed.')
  try {
    return { ...createAuthorizationServer({ ...realms, baseUrl, onError }), baseUrl }
  } catch (error) {
    throw new SetupError((error as Error).message)
  }
}

export function grantOptions(core: Core, settings: ServerSettings): GrantOptions {
  return {
    store: core.access.grantStore,
    fetch: core.guard.fetch,
    allowPrivate: settings.OAUTH_ALLOW_PRIVATE_CLIENTS && !settings.OAE_PUBLIC_EDGE,
    dynamicRegistration: settings.OAUTH_DYNAMIC_REGISTRATION,
  }
}

export function grantAuthenticator(oauth: OAuth, core: Core): Authenticator {
  return async (c) => {
    const token = bearerToken(c)
    if (!token) return undefined
    const base = oauth.baseUrl(c)
    const { kind } = await oauth.verify(token, base)
    if (kind === 'wrong_audience')
      throw new ApiError('invalid_audience', `This token is not for ${base}/mcp. Connect the client again.`)
    return kind === 'grant' ? core.access.grantCaller(token) : undefined
  }
}

export function mountOAuth(app: App, oauth: OAuth, { backend, clientIp }: HttpDeps): void {
  for (const path of oauth.paths) {
    app.use(path, async (c, next) => {
      await backend.limit('oauth', clientIp(c))
      await next()
    })
  }
  app.route('/', oauth.routes)
}
