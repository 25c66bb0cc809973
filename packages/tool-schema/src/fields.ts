import * as v from 'valibot'
import { canonicalAddress, canonicalDomain, isAddress, isDomain } from './address.ts'

export function described<Schema extends v.GenericSchema>(schema: Schema, description: string): Schema {
  return v.pipe(schema, v.description(description)) as unknown as Schema
}

export function text(min: number, max: number): v.GenericSchema<string> {
  return v.pipe(
    v.string(),
    v.minLength(min, `must have at least ${min} characters`),
    v.maxLength(max, `must have at most ${max} characters`),
    v.check((value) => !value.includes('\0'), 'must not contain NUL'),
  )
}

/** Text for a mail header. */
export function line(min: number, max: number): v.GenericSchema<string> {
  return v.pipe(
    text(min, max),
    v.check((value) => !/[\r\n]/.test(value), 'must be one line'),
  )
}

export function integer(min: number, max: number): v.GenericSchema<number> {
  const range = `must be a whole number from ${min} to ${max}`
  return v.pipe(v.number(range), v.integer(range), v.minValue(min, range), v.maxValue(max, range))
}

export const address: v.GenericSchema<string> = v.pipe(
  v.string(),
  v.trim(),
  v.check(isAddress, 'must be one bare email address, such as qa@example.com'),
  v.transform(canonicalAddress),
)

export const domain: v.GenericSchema<string> = v.pipe(
  v.string(),
  v.trim(),
  v.check(isDomain, 'must be a domain name, such as example.com'),
  v.transform(canonicalDomain),
)

export const cursor = described(text(1, 1024), 'The nextCursor of the page before.')

export const pageSize = v.optional(v.picklist([20, 50, 100], 'must be 20, 50 or 100'), 20)

export const time = described(v.string(), 'ISO 8601, UTC.')

/** As an operation's output, it is sent as a download and not as JSON. */
export const file = v.object({
  filename: v.string(),
  contentType: v.string(),
  content: v.instance(Uint8Array) as v.GenericSchema<Uint8Array>,
})
export type FileOutput = v.InferOutput<typeof file>
