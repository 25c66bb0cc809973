import type { HonoRequest } from 'hono'
import { parseJsonObject } from './json.ts'
import { OAuthError } from './oauth-error.ts'

/** An empty parameter counts as absent (RFC 6749 §3.1); one with two values is ambiguous. */
export function optional(params: URLSearchParams, name: string): string | undefined {
  const [value, other] = new Set(params.getAll(name).filter(Boolean))
  if (other) throw new OAuthError('invalid_request', `${name} is given more than once.`)
  return value
}

export function required(params: URLSearchParams, name: string): string {
  const value = optional(params, name)
  if (!value) throw new OAuthError('invalid_request', `${name} is missing.`)
  return value
}

export function scopesOf(params: URLSearchParams): string[] | undefined {
  return optional(params, 'scope')?.match(/[^ ]+/g) ?? undefined
}

/** The parameters of a form or JSON body. */
export async function bodyParams(request: HonoRequest): Promise<URLSearchParams> {
  if (!/^application\/json\b/i.test(request.header('content-type') ?? '')) {
    return new URLSearchParams(await request.text())
  }
  const body = parseJsonObject(await request.arrayBuffer())
  if (!body) throw new OAuthError('invalid_request', 'The body is not a JSON object.')
  return new URLSearchParams(
    Object.entries(body).filter((entry): entry is [string, string] => typeof entry[1] === 'string'),
  )
}
