import { ApiError, eventStream, type InputOf, type StreamEvent } from '@openagentemail/tool-schema'
import { toOutput } from './response.ts'

const RECONNECT_MS = 2000

type Input = InputOf<typeof eventStream>

/** Reads the one form that our server writes: an id, an event and one line of data. */
async function* eventsIn(body: ReadableStream<Uint8Array>): AsyncGenerator<StreamEvent> {
  const reader = body.getReader()
  const decoder = new TextDecoder()
  let rest = ''
  try {
    for (;;) {
      // A broken connection is the same as an ended one: both are resumed.
      const chunk = await reader.read().catch(() => undefined)
      if (!chunk || chunk.done) return
      const blocks = (rest + decoder.decode(chunk.value, { stream: true })).split('\n\n')
      rest = blocks.pop() ?? ''
      for (const block of blocks) {
        const [, id, type, data] = /^id: (\d+)\nevent: (\S+)\ndata: (.*)$/s.exec(block) ?? []
        if (data) yield { id, type, data: JSON.parse(data) } as StreamEvent
      }
    }
  } finally {
    await reader.cancel().catch(() => {})
  }
}

/** Resumes after a break or a restart, missing nothing. It ends when `signal` aborts, and throws a refusal. */
export async function* followEvents(
  request: (input: Input) => Promise<Response>,
  { address, lastEventId }: Input = {},
  signal?: AbortSignal,
): AsyncGenerator<StreamEvent> {
  while (!signal?.aborted) {
    try {
      const response = await request({ address, lastEventId })
      const isStream = response.headers.get('content-type')?.startsWith('text/event-stream')
      if (!isStream || !response.body) await toOutput(eventStream, response)
      else {
        for await (const event of eventsIn(response.body)) {
          lastEventId = event.id
          yield event
        }
      }
    } catch (error) {
      const mayPass = error instanceof ApiError && (error.status === 429 || error.status >= 500)
      // A server that was never reached is more likely a wrong URL than a restart.
      if (!signal?.aborted && !(mayPass && lastEventId !== undefined)) throw error
    }
    if (!signal?.aborted) await new Promise((resolve) => setTimeout(resolve, RECONNECT_MS))
  }
}
