import { type JsonSchema, toJsonSchema } from '@valibot/to-json-schema'
import type * as v from 'valibot'

export type { JsonSchema }

/** Checks that JSON Schema cannot express are left out; the server still applies them. */
export function jsonSchemaOf(schema: v.GenericSchema): JsonSchema {
  const { $schema: _, ...converted } = toJsonSchema(schema, { errorMode: 'ignore', target: 'draft-2020-12' })
  return converted
}
