import { type Observed, observe } from '../compare/shapes.ts'
import type { Target } from '../server.ts'

export interface HttpResponse extends Observed {
  status: number
  contentType: string | null
  body: 'json' | 'text' | 'empty'
}

export interface HttpCase {
  id: string
  /** The recorded refusal may become a success, and its body is free. */
  informative?: boolean
  request: {
    method: string
    path: string
    headers?: 'standard' | Record<string, string>
    body?: unknown
    rawBody?: string
    padBodyToBytes?: number
  }
  response: HttpResponse
}

export interface HttpRecording {
  format: 1
  recordedFrom: string
  standardHeaders: Record<string, string>
  headersNeverSent: string[]
  cases: HttpCase[]
}

export function mediaType(contentType: string | null): string | undefined {
  return contentType?.split(';')[0]?.trim().toLowerCase()
}

/** Observes as much of the answer as the case has recorded. */
export async function playCase(
  { url, token }: Target,
  { standardHeaders }: HttpRecording,
  { request, response: recorded }: HttpCase,
): Promise<{ response: HttpResponse; headers: Headers }> {
  const given = request.headers === 'standard' ? standardHeaders : (request.headers ?? {})
  const sent: string | undefined = request.rawBody ?? JSON.stringify(request.body)
  const answer = await fetch(url + request.path, {
    method: request.method,
    headers: Object.entries(given).map(([name, value]) => [name, value.replace('{{token}}', () => token)]),
    body: sent?.padEnd(request.padBodyToBytes ?? 0),
    redirect: 'manual',
    signal: AbortSignal.timeout(60_000),
  })
  const text = await answer.text()
  const contentType = answer.headers.get('content-type')
  const kind = mediaType(contentType) === 'application/json' ? 'json' : 'text'
  const body = text ? kind : 'empty'
  const pins = recorded.values && Object.keys(recorded.values)
  const observed = body === 'json' && recorded.shape && observe(JSON.parse(text), pins)
  return { response: { status: answer.status, contentType, body, ...observed }, headers: answer.headers }
}
