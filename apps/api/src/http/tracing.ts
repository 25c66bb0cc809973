import { type Outcome, type Report, startTrace, type Trace } from '../monitoring/trace.ts'
import type { App, Bindings } from './context.ts'

// Wide enough for the ids of nginx, Caddy, Envoy and the cloud balancers.
const SANE_ID = /^[\w.:=;/+-]{1,128}$/
const CLIENT_GONE = 499

const OUTCOMES: Partial<Record<number, Outcome>> = {
  401: 'denied',
  403: 'denied',
  408: 'timeout',
  429: 'rate_limited',
  [CLIENT_GONE]: 'cancelled',
}

/** A tool's refusal counts as one, though MCP sends it with status 200. */
export function endHttpTrace(report: Report, trace: Trace, answered: number): void {
  const status = trace.refusal?.status ?? answered
  report(trace, status < 400 ? 'ok' : (OUTCOMES[status] ?? (status < 500 ? 'refused' : 'error')), answered)
}

/**
 * Gives every request an id, and reports it when its answer has gone. Call it once all routes are mounted.
 * It is no middleware, because Hono runs a route that has none much faster.
 */
export function traceRequests(app: App, report: Report): void {
  const { fetch } = app
  // A path is named only when it is one of ours, letter for letter.
  const fixedPaths = new Set(app.routes.map(({ path }) => path).filter((path) => !/[:*]/.test(path)))

  app.fetch = (request, bindings) => {
    const env = bindings as Bindings
    const { incoming, outgoing } = env
    const given = incoming.headers['x-request-id']
    const trace = startTrace(
      'http',
      'other',
      typeof given === 'string' && SANE_ID.test(given) ? given : undefined,
    )
    trace.reads = incoming.method === 'GET' || incoming.method === 'HEAD'
    env.trace = trace
    outgoing.setHeader('X-Request-Id', trace.id)
    outgoing.on('close', () => {
      if (trace.operation === 'other') {
        const [path = ''] = (incoming.url ?? '').split('?', 1)
        if (fixedPaths.has(path)) trace.operation = path
      }
      endHttpTrace(report, trace, outgoing.headersSent ? outgoing.statusCode : CLIENT_GONE)
    })
    return fetch(request, env)
  }
}
