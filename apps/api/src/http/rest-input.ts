import { ApiError, hasBody, type JsonSchema, jsonSchemaOf, type Operation } from '@openagentemail/tool-schema'
import type { JsonReader } from './body.ts'
import type { HttpContext } from './context.ts'

type Input = Record<string, unknown>

/** The one body field that may come in the query instead: `POST /v1/webhooks/:id/rotate?force=true`. */
const ALSO_IN_QUERY = 'force'

/** A URL holds only text. What does not convert is left as text, for validation to name. */
function fromUrl(values: string[], { type }: JsonSchema): unknown {
  const [text = ''] = values
  if (type === 'array') return values
  if (type === 'number' || type === 'integer') return /^-?\d+$/.test(text) ? Number(text) : text
  if (type === 'boolean' && /^(true|false)$/i.test(text)) return text.toLowerCase() === 'true'
  return text
}

function bodyFields(body: unknown, { route }: Operation): Input {
  if (body === undefined) return {}
  if (body === null || typeof body !== 'object' || Array.isArray(body)) {
    throw new ApiError('invalid_request', 'The body must be a JSON object.')
  }
  for (const [field, header] of Object.entries(route.headers ?? {})) {
    if (field in body) throw new ApiError('invalid_request', `${field}: send it as the ${header} header.`)
  }
  return body as Input
}

/** Gathers an operation's input from the body or query, the headers and the path. */
export function inputReader(operation: Operation, readJson?: JsonReader): (c: HttpContext) => Promise<Input> {
  const { route } = operation
  let schemas: Map<string, JsonSchema> | undefined

  return async (c) => {
    schemas ??= new Map(
      Object.entries(jsonSchemaOf(operation.input).properties ?? {}) as Array<[string, JsonSchema]>,
    )
    const input = hasBody(route) ? bodyFields(await readJson?.(c), operation) : {}
    const inPath = Object.entries(c.req.param() as Record<string, string>).map(([name, value]) => [
      name,
      [value],
    ])
    const inQuery = Object.entries(c.req.queries()).filter(
      ([name]) => !hasBody(route) || name === ALSO_IN_QUERY,
    )
    for (const [name, values] of [...inQuery, ...inPath] as Array<[string, string[]]>) {
      const schema = schemas.get(name)
      if (schema) input[name] = fromUrl(values, schema)
    }
    for (const [field, header] of Object.entries(route.headers ?? {})) {
      const value = c.req.header(header)?.trim()
      if (value) input[field] = value
    }
    return input
  }
}
