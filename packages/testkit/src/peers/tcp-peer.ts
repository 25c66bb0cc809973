import { once } from 'node:events'
import { createServer, type Socket } from 'node:net'
import { HOST, type Peer } from './daemon.ts'
import { freePort } from './free-port.ts'

export interface TcpPeer extends Peer {
  host: string
  port: number
  /** Connections taken so far, those open now, and the most that were open at once. */
  connections: { total: number; open: number; peak: number }
  /** Breaks every open connection with a TCP reset. New ones are still taken. */
  reset(): void
}

/** A listener inside the test process, for scripted servers. */
export async function startTcpPeer(serve: (socket: Socket) => void): Promise<TcpPeer> {
  const port = await freePort()
  const sockets = new Set<Socket>()
  const connections = { total: 0, open: 0, peak: 0 }
  const server = createServer({ noDelay: true }, (socket) => {
    sockets.add(socket)
    connections.total++
    connections.peak = Math.max(connections.peak, ++connections.open)
    socket.on('error', () => socket.destroy())
    socket.once('close', () => {
      sockets.delete(socket)
      connections.open--
    })
    serve(socket)
  })

  async function start(): Promise<void> {
    if (!server.listening) await once(server.listen(port, HOST), 'listening')
  }

  async function stop(): Promise<void> {
    for (const socket of sockets) socket.destroy()
    await new Promise((resolve) => server.close(resolve))
  }

  function reset(): void {
    for (const socket of sockets) socket.resetAndDestroy()
  }

  await start()
  return { host: HOST, port, connections, reset, start, stop, [Symbol.asyncDispose]: stop }
}
