import { ApiError } from '@openagentemail/tool-schema'
import type { HttpContext } from './context.ts'
import { hasTooManyValues, MAX_JSON_VALUES } from './json-values.ts'

function tooLarge(maxBytes: number): ApiError {
  return new ApiError('request_too_large', `The request body is over the limit of ${maxBytes} bytes.`)
}

function readBytes({ env: { incoming, outgoing } }: HttpContext, maxBytes: number): Promise<Buffer> {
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
    incoming.on('data', (chunk: Buffer) => {
      size += chunk.length
      if (size <= maxBytes) chunks.push(chunk)
      else if (canRefuseEarly) reject(tooLarge(maxBytes))
    })
    incoming
      .once('end', () => (size > maxBytes ? reject(tooLarge(maxBytes)) : resolve(Buffer.concat(chunks))))
      .once('error', gone)
  })
}

/** Undefined for an empty body. */
export async function readJson(c: HttpContext, maxBytes: number): Promise<unknown> {
  const bytes = await readBytes(c, maxBytes)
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
