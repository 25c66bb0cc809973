import type { Core } from '@openagentemail/core'
import { type Caller, callerName } from '@openagentemail/policy'
import {
  ApiError,
  createSignInLink,
  PAGE_KEY_HEADER,
  signIn,
  signOut,
  validate,
} from '@openagentemail/tool-schema'
import { deleteCookie, getCookie, setCookie } from 'hono/cookie'
import type { ServerSettings } from '../../settings.ts'
import { jsonReader } from '../body.ts'
import { type Authenticator, bearerToken } from '../caller.ts'
import type { App, HttpContext, HttpDeps } from '../context.ts'
import { requireOwnPage } from './origin.ts'

const COOKIE = 'oae_session'
const MAX_BODY_BYTES = 4096

export type Sessions = ReturnType<Core['access']['sessions']>

function sessionSecret(c: HttpContext, settings: ServerSettings): string | undefined {
  const cookie = getCookie(c, COOKIE)
  // A Bearer token that failed must not fall back on a cookie that happens to come along.
  if (!cookie || bearerToken(c)) return undefined
  requireOwnPage(c, settings)
  return `${cookie}.${c.req.header(PAGE_KEY_HEADER) ?? ''}`
}

export function sessionAuthenticator(sessions: Sessions, settings: ServerSettings): Authenticator {
  return async (c) => {
    const secret = sessionSecret(c, settings)
    if (!secret) return undefined
    // Caches spare a reply to a Bearer request by themselves, but not one to a cookie.
    c.header('Cache-Control', 'no-store')
    return sessions.authenticate(secret)
  }
}

export function mountSessions(
  app: App,
  { core, sessions, settings }: { core: Core; sessions: Sessions; settings: ServerSettings },
  { backend, clientIp }: HttpDeps,
): void {
  const readJson = jsonReader(MAX_BODY_BYTES)
  /** Limits and audits an attempt with a secret, and refuses one that gets nothing. */
  async function attempt<Issued extends { caller: Caller }>(
    c: HttpContext,
    event: string,
    issue: () => Promise<Issued | undefined>,
  ): Promise<Issued> {
    const ip = clientIp(c)
    await backend.limit('oauth', ip)
    const issued = await issue()
    core.audit({ event, outcome: issued ? 'ok' : 'denied', actor: issued && callerName(issued.caller), ip })
    c.header('Cache-Control', 'no-store')
    if (issued) return issued
    throw new ApiError(
      'unauthorized',
      'That is not an admin key, an identity token or an unused sign-in link.',
    )
  }

  app.post(signIn.route.path, async (c) => {
    requireOwnPage(c, settings)
    const { secret, lifetimeSec } = await attempt(c, signIn.name, async () =>
      sessions.signIn(validate(signIn.input, await readJson(c)).secret),
    )
    const [cookie = '', pageKey] = secret.split('.')
    const secure = c.req.header('origin')?.startsWith('https:')
    setCookie(c, COOKIE, cookie, { httpOnly: true, sameSite: 'Strict', secure, maxAge: lifetimeSec })
    return c.json({ pageKey })
  })

  app.delete(signOut.route.path, async (c) => {
    const secret = sessionSecret(c, settings)
    if (secret) await sessions.signOut(secret)
    deleteCookie(c, COOKIE)
    return c.json({})
  })

  app.post(createSignInLink.route.path, async (c) => {
    requireOwnPage(c, settings)
    const { secret } = await attempt(c, createSignInLink.name, () =>
      sessions.createLink(bearerToken(c) ?? ''),
    )
    const { origin } = new URL(settings.DASHBOARD_PUBLIC_URL ?? settings.MCP_PUBLIC_URL ?? c.req.url)
    // In the fragment, which reaches no proxy's log.
    return c.json({ url: `${origin}/ui#link=${secret}` })
  })
}
