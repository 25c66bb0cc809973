import { connect } from 'node:net'
import { HOST } from './daemon.ts'
import { startTcpPeer, type TcpPeer } from './tcp-peer.ts'

export interface DelayProxy extends TcpPeer {
  /** How often a client began to talk after the server had spoken. Pipelined commands count once. */
  roundTrips(): number
}

/** Stands before a loopback port and adds `roundTripMs`, half each way. The TCP handshake is not delayed. */
export async function startDelayProxy(options: { port: number; roundTripMs?: number }): Promise<DelayProxy> {
  const { port, roundTripMs = 0 } = options
  // Timers of equal length fire in order, which keeps the bytes in order.
  const later = (step: () => void): unknown => (roundTripMs > 0 ? setTimeout(step, roundTripMs / 2) : step())
  let roundTrips = 0

  const peer = await startTcpPeer((client) => {
    const server = connect({ host: HOST, port, noDelay: true, allowHalfOpen: true })
    client.allowHalfOpen = true
    let awaitingReply = false
    client.on('data', (chunk) => {
      if (!awaitingReply) roundTrips++
      awaitingReply = true
      later(() => server.write(chunk))
    })
    server.on('data', (chunk) =>
      later(() => {
        awaitingReply = false
        client.write(chunk)
      }),
    )
    client.on('end', () => later(() => server.end()))
    server.on('end', () => later(() => client.end()))
    client.on('close', () => later(() => server.destroySoon()))
    server.on('error', () => later(() => client.destroy()))
  })
  return { ...peer, roundTrips: () => roundTrips }
}
