import { ApiError, hasBody, type Operation, pathFields } from '@openagentemail/tool-schema'

export interface HttpRequest {
  path: string
  method: string
  headers: Record<string, string>
  body?: string
}

/** Puts each input field where the operation's route wants it. */
export function toRequest({ route }: Operation, input: Record<string, unknown>): HttpRequest {
  const rest = new Map(Object.entries(input).filter(([, value]) => value !== undefined))
  const take = (field: string): string => {
    const value = String(rest.get(field) ?? '')
    rest.delete(field)
    return value
  }
  let path = route.path
  for (const field of pathFields(route)) {
    const value = take(field)
    // A URL would resolve these to another route.
    if (/^\.{0,2}$/.test(value)) throw new ApiError('invalid_request', `${field}: is missing or not valid.`)
    path = path.replace(`:${field}`, encodeURIComponent(value))
  }

  const headers: Record<string, string> = {}
  for (const [field, header] of Object.entries(route.headers ?? {}))
    if (rest.has(field)) headers[header] = take(field)

  if (hasBody(route)) {
    headers['content-type'] = 'application/json'
    return { path, method: route.method, headers, body: JSON.stringify(Object.fromEntries(rest)) }
  }
  const pairs = [...rest].flatMap(([name, value]) =>
    [value].flat().map((item): [string, string] => [name, String(item)]),
  )
  return {
    path: pairs.length > 0 ? `${path}?${new URLSearchParams(pairs)}` : path,
    method: route.method,
    headers,
  }
}
