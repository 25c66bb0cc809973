import { eventStream } from './access/events.ts'
import { streamedFile } from './backup/operations.ts'
import { file } from './fields.ts'
import { type JsonSchema, jsonSchemaOf } from './json-schema.ts'
import { hasBody, type Operation, pathFields } from './operation.ts'

const errorResponse = {
  description: 'A refusal. `error` is a stable code, and `message` says what to do.',
  content: {
    'application/json': {
      schema: {
        type: 'object',
        properties: { error: { type: 'string' }, message: { type: 'string' } },
        required: ['error'],
      },
    },
  },
}

function describeRequest({ route, input }: Operation): object {
  const { properties = {}, required = [], ...rest } = jsonSchemaOf(input)
  const parameters: object[] = []
  const body: NonNullable<JsonSchema['properties']> = {}
  for (const [name, schema] of Object.entries(properties)) {
    const header = route.headers?.[name]
    const place = pathFields(route).includes(name)
      ? 'path'
      : header
        ? 'header'
        : hasBody(route)
          ? null
          : 'query'
    if (place) parameters.push({ name: header ?? name, in: place, required: required.includes(name), schema })
    else body[name] = schema
  }
  if (Object.keys(body).length === 0) return { parameters }
  const schema = { ...rest, properties: body, required: required.filter((name) => name in body) }
  return {
    parameters,
    requestBody: { required: schema.required.length > 0, content: { 'application/json': { schema } } },
  }
}

function describeContent(operation: Operation): object {
  if (operation.output === file || operation.output === streamedFile) return { '*/*': {} }
  const schema = jsonSchemaOf(operation.output)
  if (operation !== eventStream) return { 'application/json': { schema } }
  // OpenAPI 3.1 has no word for the items of a stream. 3.2 calls this itemSchema.
  const description = 'Server-sent events. Of each item, `type` is the event’s name, and `data` is JSON.'
  return { 'text/event-stream': { schema: { type: 'string', description }, 'x-itemSchema': schema } }
}

function describeOperation(operation: Operation): object {
  const content = describeContent(operation)
  return {
    operationId: operation.name,
    description: operation.description,
    ...describeRequest(operation),
    responses: {
      [operation.route.status ?? 200]: { description: 'Success.', content },
      default: errorResponse,
    },
  }
}

export function openApiDocument(operations: readonly Operation[], version: string): object {
  const paths: Record<string, Record<string, object>> = {}
  for (const operation of operations) {
    const path = operation.route.path.replace(/:(\w+)/g, '{$1}')
    paths[path] = { ...paths[path], [operation.route.method.toLowerCase()]: describeOperation(operation) }
  }
  return {
    openapi: '3.1.0',
    info: { title: 'OpenAgentEmail', version, license: { name: 'Apache-2.0', identifier: 'Apache-2.0' } },
    security: [{ bearer: [] }],
    components: { securitySchemes: { bearer: { type: 'http', scheme: 'bearer' } } },
    paths,
  }
}
