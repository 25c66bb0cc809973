import { type Context, Hono, type MiddlewareHandler } from 'hono'
import { bodyLimit } from 'hono/body-limit'
import { cors } from 'hono/cors'
import { OAuthError } from './oauth-error.ts'
import { errorPage, sendPage } from './page.ts'
import type { Site } from './site.ts'

/** Programs get JSON and CORS; people get pages. A form holds a whole signed authorization request. */
const KINDS = {
  document: { methods: ['GET'], forPeople: false, maxKib: 0 },
  client: { methods: ['POST'], forPeople: false, maxKib: 8 },
  page: { methods: ['GET', 'POST'], forPeople: true, maxKib: 16 },
  form: { methods: ['POST'], forPeople: true, maxKib: 80 },
}

export interface Endpoint {
  path: string
  kind: keyof typeof KINDS
  handle(c: Context, site: Site): Response | Promise<Response>
}

/** Touches only the endpoints' own paths, so it can be mounted at the root of any app. */
export function routesOf(
  endpoints: Endpoint[],
  siteOf: (c: Context) => Site,
  onError: (error: unknown, c: Context) => void,
): Hono {
  function refusalFor(error: unknown, c: Context): OAuthError {
    if (error instanceof OAuthError) return error
    onError(error, c)
    return new OAuthError(
      'temporarily_unavailable',
      'The server could not read or save its records. Try again.',
    )
  }

  const app = new Hono()
  for (const { path, kind, handle } of endpoints) {
    const { methods, forPeople, maxKib } = KINDS[kind]
    const refuse = forPeople ? refuseWithPage : refuseWithJson
    const tooLarge = new OAuthError('invalid_request', `The body is over the limit of ${maxKib} KiB.`, 413)
    const limit = bodyLimit({ maxSize: maxKib * 1024, onError: (c) => refuse(c, tooLarge) })
    // No cookie is read on these paths, so any origin may call them.
    if (!forPeople) app.use(path, cors({ origin: '*', allowMethods: methods, maxAge: 86_400 }))
    app.on(methods, path, noStore, limit, async (c) => {
      try {
        return await handle(c, siteOf(c))
      } catch (error) {
        return refuse(c, refusalFor(error, c))
      }
    })
  }
  return app
}

const noStore: MiddlewareHandler = (c, next) => {
  c.header('Cache-Control', 'no-store')
  return next()
}

function refuseWithPage(c: Context, error: OAuthError): Response | Promise<Response> {
  return sendPage(c, errorPage(error.message, error.status))
}

function refuseWithJson(c: Context, error: OAuthError): Response {
  // RFC 6749 §5.2: a client that used the Authorization header is answered in its scheme.
  if (error.status === 401 && c.req.header('authorization'))
    c.header('WWW-Authenticate', 'Basic realm="oauth"')
  return c.json(error.fields, error.status)
}
