import {
  type AnyOperation,
  ApiError,
  eventStream,
  type InputOf,
  type Operation,
  type OutputOf,
  operations,
  type StreamEvent,
} from '@openagentemail/tool-schema'
import { followEvents } from './events.ts'
import { toRequest } from './request.ts'
import { toOutput } from './response.ts'

export interface ClientOptions {
  /** By default `http://localhost:3100`. */
  url?: string
  /** An identity token or an admin key. */
  token?: string
  headers?: Record<string, string>
  fetch?: typeof fetch
}

export interface RequestOptions {
  signal?: AbortSignal
}

type Method<Op extends Operation> =
  Partial<InputOf<Op>> extends InputOf<Op>
    ? (input?: InputOf<Op>, options?: RequestOptions) => Promise<OutputOf<Op>>
    : (input: InputOf<Op>, options?: RequestOptions) => Promise<OutputOf<Op>>

/** A method for each operation. A refusal rejects with an ApiError. */
export type Client = { [Op in AnyOperation as Op['name']]: Method<Op> } & {
  call<Op extends Operation>(operation: Op, input?: object, options?: RequestOptions): Promise<OutputOf<Op>>
  /** New mail as it arrives, resumed after any break. */
  events(input?: InputOf<typeof eventStream>, options?: RequestOptions): AsyncGenerator<StreamEvent>
}

export function createClient(options: ClientOptions = {}): Client {
  const { url = 'http://localhost:3100', token, fetch: send = fetch } = options
  const base = url.replace(/\/+$/, '')
  // Node's fetch gives up after five silent minutes, so a longer wait asks for signs of life.
  const shared = {
    prefer: 'processing',
    ...(token && { authorization: `Bearer ${token}` }),
    ...options.headers,
  }

  function respond(operation: Operation, input: object, signal?: AbortSignal): Promise<Response> {
    const { path, headers, ...request } = toRequest(operation, input as Record<string, unknown>)
    return send(base + path, {
      ...request,
      headers: { ...shared, ...headers },
      signal,
    }).catch((error: Error & { cause?: { code?: string } }) => {
      if (signal?.aborted) throw error
      const reason = error.cause?.code ?? error.name
      throw new ApiError(
        'unavailable',
        `No answer from ${base} (${reason}). Check that the server is running there.`,
      )
    })
  }

  async function call(
    operation: Operation,
    input: object = {},
    { signal }: RequestOptions = {},
  ): Promise<unknown> {
    return toOutput(operation, await respond(operation, input, signal))
  }

  const events: Client['events'] = (input, { signal } = {}) =>
    followEvents((resumed) => respond(eventStream, resumed, signal), input, signal)

  const methods = operations.map((operation) => [operation.name, call.bind(undefined, operation)])
  return { ...Object.fromEntries(methods), call, events }
}
