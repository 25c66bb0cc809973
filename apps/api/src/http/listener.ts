import { createServer } from 'node:http'
import { getRequestListener } from '@hono/node-server'
import { type Endpoint, listen } from '../listen.ts'
import type { App } from './context.ts'

// Longer than a proxy's own idle timeout, or it would reuse a connection just as we close it.
const KEEP_ALIVE_MS = 125_000
const DRAIN_MS = 10_000

export interface Listener {
  endpoint: Endpoint
  /** Takes no new work, and resolves when the work in hand is done or has had its time. */
  close(): Promise<void>
}

export async function listenForHttp(app: App, wanted: Endpoint): Promise<Listener> {
  const server = createServer({ keepAliveTimeout: KEEP_ALIVE_MS }, getRequestListener(app.fetch))
  return {
    endpoint: await listen(server, wanted, 'PORT'),
    async close() {
      // A connection that is busy now becomes idle later, and would otherwise be kept alive.
      const sweep = setInterval(() => server.closeIdleConnections(), 50)
      const deadline = setTimeout(() => server.closeAllConnections(), DRAIN_MS)
      await new Promise((resolve) => server.close(resolve))
      clearInterval(sweep)
      clearTimeout(deadline)
    },
  }
}
