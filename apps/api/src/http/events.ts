import { once } from 'node:events'
import { RESPONSE_ALREADY_SENT } from '@hono/node-server/utils/response'
import type { Core } from '@openagentemail/core'
import { eventStream, type StreamEvent } from '@openagentemail/tool-schema'
import { nameTrace } from '../monitoring/trace.ts'
import type { App, HttpDeps } from './context.ts'
import { toRefusal } from './errors.ts'
import { inputReader } from './rest-input.ts'

// A reader that takes nothing for this long is dropped. It can resume where it stopped.
const STALLED_MS = 60_000

const HEADERS = {
  'Content-Type': 'text/event-stream; charset=utf-8',
  'Cache-Control': 'no-store, no-transform',
  // nginx would otherwise hold events back to fill its buffer.
  'X-Accel-Buffering': 'no',
}

function frame({ id, type, data }: StreamEvent): string {
  return `id: ${id}\nevent: ${type}\ndata: ${JSON.stringify(data)}\n\n`
}

export function mountEvents(app: App, core: Core, { requireCaller, clientIp, log }: HttpDeps): void {
  const readInput = inputReader(eventStream)

  app.get(eventStream.route.path, async (c) => {
    const { outgoing, trace } = c.env
    nameTrace(trace, eventStream, 'rest')
    const { signal } = c.req.raw

    async function send(events: StreamEvent[]): Promise<void> {
      if (!outgoing.headersSent) outgoing.writeHead(200, HEADERS)
      if (outgoing.write(events.map(frame).join('') || ': alive\n\n')) return
      const stalled = setTimeout(() => outgoing.destroy(), STALLED_MS)
      await once(outgoing, 'drain', { signal }).finally(() => clearTimeout(stalled))
    }

    const follower = { authenticate: () => requireCaller(c), send, signal, ip: clientIp(c) }
    return core.events(await readInput(c), follower).catch((error: unknown) => {
      if (!outgoing.headersSent) throw error
      // The reader learns the cause when it reconnects. A fault of ours is logged.
      if (!signal.aborted) toRefusal(error, log, trace.id)
      outgoing.end()
      return RESPONSE_ALREADY_SENT
    })
  })
}
