import { createHmac } from 'node:crypto'
import { once } from 'node:events'
import { createServer, type IncomingHttpHeaders, type ServerResponse } from 'node:http'
import type { AddressInfo } from 'node:net'
import { text } from 'node:stream/consumers'
import { HOST } from './daemon.ts'

export interface Received {
  headers: IncomingHttpHeaders
  body: string
  event: { id: string; type: string; data: Record<string, unknown> }
  /** By an HMAC written here, so that no test of our signer rests on our own check. */
  signedWith(secret: string): boolean
}

export interface Endpoint {
  url: string
  received: Received[]
  /** Replace it to fail, or to never answer. */
  answer(response: ServerResponse, request: Received): void
}

export interface WebhookReceiver extends Disposable {
  port: number
  /** A path of its own, which answers 200 at first. */
  endpoint(): Endpoint
}

function toReceived(headers: IncomingHttpHeaders, body: string): Received {
  const [time = '', ...signatures] = String(headers['x-oae-signature']).split(',')
  const expected = (secret: string): string =>
    createHmac('sha256', secret)
      .update(`${time.slice('t='.length)}.${body}`)
      .digest('hex')
  const signedWith = (secret: string): boolean => signatures.includes(`v1=${expected(secret)}`)
  return { headers, body, event: JSON.parse(body), signedWith }
}

export async function startWebhookReceiver(): Promise<WebhookReceiver> {
  const endpoints: Endpoint[] = []
  const server = createServer(async (request, response) => {
    const body = await text(request).catch(() => undefined)
    const endpoint = endpoints[Number(request.url?.slice(1))]
    if (!body || !endpoint) return void response.writeHead(404).end()
    const received = toReceived(request.headers, body)
    endpoint.received.push(received)
    endpoint.answer(response, received)
  })
  await once(server.listen(0, HOST).unref(), 'listening')
  const { port } = server.address() as AddressInfo

  return {
    port,
    endpoint() {
      const url = `http://${HOST}:${port}/${endpoints.length}`
      const endpoint: Endpoint = { url, received: [], answer: (response) => void response.end() }
      endpoints.push(endpoint)
      return endpoint
    },
    [Symbol.dispose]: () => server.close().closeAllConnections(),
  }
}
