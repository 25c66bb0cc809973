import { connect, type Socket } from 'node:net'
import { HOST } from '../../peers/daemon.ts'
import type { Stage } from './stage.ts'

const TRICKLE_MS = 500

export interface BadClient {
  protocol: 'SMTP' | 'HTTP'
  socket: Socket
  /** The server has closed its side. Ours stays open, as that of a machine that has vanished would. */
  dropped: boolean
}

/** Each stops part-way through a request, and then says nothing or trickles. */
export function openBadClients({ server, reader, sender }: Stage, ofEachKind: number): BadClient[] {
  const envelope = `EHLO shop.example\r\nMAIL FROM:<no-reply@shop.example>\r\nRCPT TO:<${reader.address}>\r\n`
  const post = `POST /v1/send HTTP/1.1\r\nHost: localhost\r\nAuthorization: Bearer ${sender.token}\r\n`
  const openings = [
    ['SMTP', ''],
    ['SMTP', envelope],
    ['SMTP', `${envelope}DATA\r\nSubject: never finished\r\n\r\n${`${'x'.repeat(76)}\r\n`.repeat(2000)}`],
    ['HTTP', ''],
    ['HTTP', `${post}X-Unfinished: `],
    ['HTTP', `${post}Content-Type: application/json\r\nContent-Length: 100000\r\n\r\n{"text":"`],
  ] as const

  function open(protocol: BadClient['protocol'], opening: string, trickles: boolean): BadClient {
    const port = protocol === 'SMTP' ? server.smtpPort : Number(server.env.PORT)
    const socket = connect({ host: HOST, port, allowHalfOpen: true })
    const client = { protocol, socket, dropped: false }
    const drop = (): void => {
      client.dropped = true
    }
    socket.on('error', drop).once('end', drop).resume()
    socket.once(protocol === 'SMTP' ? 'data' : 'connect', () => {
      socket.write(opening)
      if (!trickles) return
      const trickle = setInterval(() => socket.write('X'), TRICKLE_MS)
      socket.once('close', () => clearInterval(trickle))
    })
    return client
  }

  return openings.flatMap(([protocol, opening]) =>
    Array.from({ length: ofEachKind }, (_, index) => open(protocol, opening, index % 2 === 0)),
  )
}
