import { ApiError } from '@openagentemail/tool-schema'
import { Budget } from '../budget.ts'
import type { HttpContext } from './context.ts'
import { hasTooManyValues, MAX_JSON_VALUES } from './json-values.ts'

// A body takes several times its size while it is parsed and made into mail.
const LARGEST_BODIES_AT_ONCE = 2

function tooLarge(maxBytes: number): ApiError {
  return new ApiError('request_too_large', `The request body is over the limit of ${maxBytes} bytes.`)
}

function crowded(): ApiError {
  return new ApiError('unavailable', 'Too many large requests are under way. Try again in 5 s.', {
    retryAfterSec: 5,
  })
}

function readBytes(
  { env: { incoming, outgoing } }: HttpContext,
  maxBytes: number,
  budget: Budget,
): Promise<Buffer> {
  return new Promise((resolve, reject) => {
    // A connection that closes with the answer would break a client that is still sending, before it reads why.
    const canRefuseEarly = outgoing.shouldKeepAlive
    if (canRefuseEarly && Number(incoming.headers['content-length']) > maxBytes)
      return reject(tooLarge(maxBytes))
    const gone = (): void =>
      reject(new ApiError('client_disconnected', 'The request ended before its body did.'))
    if (incoming.destroyed) return gone()
    const chunks: Buffer[] = []
    let size = 0
    let refusal: ApiError | undefined
    outgoing.once('close', () => budget.release(incoming))
    incoming.on('data', (chunk: Buffer) => {
      size += chunk.length
      if (size > maxBytes) refusal ??= tooLarge(maxBytes)
      if (!refusal && budget.hold(incoming, size)) return void chunks.push(chunk)
      refusal ??= crowded()
      chunks.length = 0
      budget.release(incoming)
      if (canRefuseEarly) reject(refusal)
    })
    incoming
      .once('end', () => (refusal ? reject(refusal) : resolve(Buffer.concat(chunks.splice(0)))))
      .once('error', gone)
  })
}

/** Gives undefined for an empty body. */
export type JsonReader = (c: HttpContext) => Promise<unknown>

/** The requests that share a reader share its memory, each until it has been answered. */
export function jsonReader(maxBytes: number): JsonReader {
  const budget = new Budget(LARGEST_BODIES_AT_ONCE * maxBytes)
  return async (c) => parseJson(await readBytes(c, maxBytes, budget))
}

function parseJson(bytes: Buffer): unknown {
  if (hasTooManyValues(bytes))
    throw new ApiError(
      'request_too_large',
      `The request body is over the limit of ${MAX_JSON_VALUES} JSON values.`,
    )
  try {
    const text = new TextDecoder('utf-8', { fatal: true }).decode(bytes)
    return text.trim() === '' ? undefined : JSON.parse(text)
  } catch (error) {
    throw new ApiError('invalid_json', `The body must be JSON, in UTF-8: ${(error as Error).message}`)
  }
}
