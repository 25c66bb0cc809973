import { createServer } from 'node:http'
import type { Socket } from 'node:net'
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
  const sockets = new Set<Socket>()
  server.on('connection', (socket) => sockets.add(socket.once('close', () => sockets.delete(socket))))

  function closeIdle(): void {
    server.closeIdleConnections()
    // Node does not count as idle a connection that has yet to send its first request.
    for (const socket of sockets) if (socket.bytesRead === 0) socket.destroy()
  }

  return {
    endpoint: await listen(server, wanted, 'PORT'),
    async close() {
      // A connection that is busy now becomes idle later, and would otherwise be kept alive.
      const sweep = setInterval(closeIdle, 50)
      const deadline = setTimeout(() => server.closeAllConnections(), DRAIN_MS)
      await new Promise((resolve) => server.close(resolve))
      clearInterval(sweep)
      clearTimeout(deadline)
    },
  }
}
