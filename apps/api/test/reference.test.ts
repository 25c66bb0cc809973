// The reference pages are written from the declarations. `npm run docs` writes them again after a change.
import { accountSettings, accountsOnlySettings } from '@openagentemail/accounts/settings'
import {
  errorStatuses,
  fields,
  jsonSchemaOf,
  operations,
  scopeMeanings,
  streamedFile,
  validate,
} from '@openagentemail/tool-schema'
import * as v from 'valibot'
import { expect, test } from 'vitest'
import { serverSettings } from '../src/settings.ts'

const code = (text) => `\`${text}\``
const cell = (text) =>
  String(text ?? '')
    .replaceAll('|', '\\|')
    .replaceAll('<', '&lt;')
const table = (heads, rows) =>
  [heads, heads.map(() => '---'), ...rows].map((row) => `| ${row.map(cell).join(' | ')} |`).join('\n')

function typeOf(schema) {
  if (schema.anyOf) return schema.anyOf.map(typeOf).join(' or ')
  if (schema.enum) return schema.enum.map(code).join(', ')
  if (schema.type === 'array') return `list of ${typeOf(schema.items)}`
  if (schema.properties) return code(`{${fieldNames(schema)}}`)
  const [least, most] = [schema.minimum ?? schema.minLength, schema.maximum ?? schema.maxLength]
  return `${schema.type ?? 'any JSON'}${most === undefined ? '' : ` ${least ?? 0}–${most}`}`
}

function fieldNames({ properties, required = [] }) {
  return Object.keys(properties)
    .map((name) => (required.includes(name) ? name : `${name}?`))
    .join(', ')
}

function resultOf(output) {
  if (output === fields.file || output === streamedFile) return 'a download'
  const schema = jsonSchemaOf(output)
  const lists = Object.entries(schema.properties ?? {}).filter(([, { items }]) => items?.properties)
  return [
    typeOf(schema),
    ...lists.map(([name, { items }]) => `each of ${code(name)} is ${typeOf(items)}`),
  ].join('; ')
}

function section({ name, description, route, input, output, access, tool }) {
  const { properties = {}, required = [] } = jsonSchemaOf(input)
  const rows = Object.entries(properties).map(([field, schema]) => [
    code(field) + (route.headers?.[field] ? ` (header ${code(route.headers[field])})` : ''),
    typeOf(schema),
    required.includes(field)
      ? 'required'
      : schema.default === undefined
        ? ''
        : code(JSON.stringify(schema.default)),
    schema.description,
  ])
  const needs =
    { admin: 'an admin key', any: 'any token' }[access.needs] ?? code(access.capability ?? access.needs)
  const ways = [
    code(`${route.method} ${route.path}`),
    ...(tool ? [`tool ${code(tool.name)}`] : []),
    `needs ${needs}`,
  ]
  const inputs = rows.length > 0 ? [table(['Input', 'Type', 'Default', 'Meaning'], rows)] : []
  return [`### ${name}`, ways.join(' · '), description, ...inputs, `Gives ${resultOf(output)}.`].join('\n\n')
}

test.each(operations)('the example of $name is valid', ({ input, example }) => {
  expect(() => validate(input, example)).not.toThrow()
})

test('docs/api.md is current', async () => {
  const byStatus = new Map()
  for (const [error, status] of Object.entries(errorStatuses))
    byStatus.set(status, [...(byStatus.get(status) ?? []), error])
  const errors = [...byStatus]
    .sort(([a], [b]) => a - b)
    .map(([status, codes]) => [status, codes.map(code).join(', ')])
  await expect(`# API reference

Each operation is a REST route, a method of the same name on [the client](../packages/client/README.md) and, where it
names one, an MCP tool. A running server describes them in full at \`/openapi.json\` and in \`tools/list\`.

Send the token as \`Authorization: Bearer <token>\`. Inputs that are not in the path go in the query for GET and DELETE,
and otherwise in a JSON body. Results may gain fields.

## Scopes

An admin key may do everything. An identity with no scope list has every scope but the two \`identities:\` ones.

${table(
  ['Scope', 'Opens'],
  Object.entries(scopeMeanings).map(([scope, meaning]) => [code(scope), meaning]),
)}

## Errors

A refusal is \`{"error": code, "message": text}\`, sometimes with further fields. The code is stable, and the message says
what to do. Where trying again will help, \`retryAfterSec\` and \`Retry-After\` say when.

${table(['Status', 'Codes'], errors)}

## Operations

${operations.map(section).join('\n\n')}
`).toMatchFileSnapshot('../../../docs/api.md')
})

test('docs/settings.md is current', async () => {
  const rowsOf = (settings) =>
    Object.entries(settings).map(([name, schema]) => [
      code(name),
      schema.default === undefined ? '' : code(schema.default),
      v.getDescription(schema.wrapped),
    ])
  const forAccounts = Object.entries({ ...accountSettings, ...accountsOnlySettings }).filter(
    ([name]) => !(name in serverSettings),
  )
  await expect(`# Settings

Settings are environment variables. To keep them in a file, start with \`node --env-file=.env apps/api/dist/index.js\`.
A blank value counts as unset, 0 turns a limit off, and a bad value stops the start with what is allowed.

${table(['Name', 'Default', 'Meaning'], rowsOf(serverSettings))}

## Connected accounts

A server with [only accounts](swap.md) reads these, and \`HOST\`, \`PORT\`, \`LOG_LEVEL\`, \`TRUST_PROXY_HEADERS\` and \`MCP_MAX_WAIT_SECONDS\`.

${table(['Name', 'Default', 'Meaning'], rowsOf(Object.fromEntries(forAccounts)))}
`).toMatchFileSnapshot('../../../docs/settings.md')
})
