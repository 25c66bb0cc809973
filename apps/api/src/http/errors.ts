import { randomUUID } from 'node:crypto'
import { ApiError } from '@openagentemail/tool-schema'
import type { ContentfulStatusCode } from 'hono/utils/http-status'
import type { Logger } from '../log.ts'
import type { App, HttpContext } from './context.ts'
import type { OAuth } from './oauth.ts'

/** What a caller is told. A fault's details are for the operator alone. */
export function toRefusal(err: unknown, log: Logger, requestId: string = randomUUID()): ApiError {
  if (err instanceof ApiError) return err
  log.error({ err, requestId }, 'A request failed.')
  return new ApiError(
    'internal_error',
    `The server failed. Its log has the cause, under the request id ${requestId}.`,
    { requestId },
  )
}

export function refuse(c: HttpContext, error: ApiError): Response {
  c.env.trace.refusal = error
  const { retryAfterSec } = error.details
  if (retryAfterSec) c.header('Retry-After', String(retryAfterSec))
  // Clients of the REST API compare this body whole.
  const isBare = error.code === 'unauthorized' && c.req.path.startsWith('/v1/')
  return c.json(isBare ? { error: error.code } : error.toJSON(), error.status as ContentfulStatusCode)
}

export function mountRefusals(app: App, oauth: OAuth | undefined, log: Logger): void {
  app.onError((error, c) => {
    const refusal = toRefusal(error, log, c.env.trace.id)
    if (oauth && refusal.code === 'unauthorized' && c.req.path === '/mcp')
      c.header('WWW-Authenticate', oauth.challenge(oauth.baseUrl(c)))
    return refuse(c, refusal)
  })
}
