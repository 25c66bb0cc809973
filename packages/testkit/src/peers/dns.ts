import { createSocket } from 'node:dgram'
import { once } from 'node:events'
import { HOST } from './daemon.ts'

const TYPES = { A: 1, MX: 15, TXT: 16 }
const HEADER_BYTES = 12
const NO_SUCH_NAME = 3

/** Values as a zone file has them, without quotes: `10 mail.shop.example`. */
export type Zone = Record<string, Partial<Record<keyof typeof TYPES, string[]>>>

export interface DnsServer extends AsyncDisposable {
  /** For `DNS_SERVERS`. */
  address: string
  /** By lower-case name. Change it at any time. */
  zone: Zone
  /** The names asked about so far. */
  questions: string[]
  /** While true, nothing is answered. */
  silent: boolean
}

function uint16(...values: number[]): Buffer {
  return Buffer.from(values.flatMap((value) => [value >> 8, value & 255]))
}

function counted(texts: string[]): Buffer {
  return Buffer.concat(texts.flatMap((text) => [Buffer.of(text.length), Buffer.from(text)]))
}

function recordData(type: string, value: string): Buffer {
  if (type === 'A') return Buffer.from(value.split('.').map(Number))
  if (type === 'TXT') return counted(value.match(/.{1,255}/g) ?? [''])
  const [priority, host = ''] = value.split(' ')
  return Buffer.concat([uint16(Number(priority)), counted([...host.split('.').filter(Boolean), ''])])
}

function answer(query: Buffer, server: DnsServer): Buffer {
  const labels: string[] = []
  let at = HEADER_BYTES
  for (let length = query.readUInt8(at); length > 0; length = query.readUInt8(at)) {
    labels.push(query.toString('latin1', at + 1, at + 1 + length))
    at += 1 + length
  }
  const name = labels.join('.').toLowerCase()
  const code = query.readUInt16BE(at + 1)
  server.questions.push(name)
  const records = Object.entries(server.zone[name] ?? {})
    .filter(([type]) => TYPES[type as keyof typeof TYPES] === code)
    .flatMap(([type, values]) => values.map((value) => recordData(type, value)))
  const flags = 0x8580 | (name in server.zone ? 0 : NO_SUCH_NAME)
  return Buffer.concat([
    uint16(query.readUInt16BE(0), flags, 1, records.length, 0, 0),
    query.subarray(HEADER_BYTES, at + 5),
    // Each points back at the question's name, and may not be cached.
    ...records.flatMap((data) => [uint16(0xc000 | HEADER_BYTES, code, 1, 0, 0, data.length), data]),
  ])
}

/** A name server inside the test process, over UDP. */
export async function startDns(zone: Zone = {}): Promise<DnsServer> {
  const socket = createSocket('udp4')
  await once(socket.bind(0, HOST), 'listening')
  const server: DnsServer = {
    address: `${HOST}:${socket.address().port}`,
    zone,
    questions: [],
    silent: false,
    [Symbol.asyncDispose]: () => new Promise((resolve) => socket.close(resolve)),
  }
  socket.on('message', (query, { port, address }) => {
    const reply = answer(query, server)
    if (!server.silent) socket.send(reply, port, address)
  })
  return server
}
