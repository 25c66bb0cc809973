import { bigint, customType } from 'drizzle-orm/pg-core'

// The driver already writes and reads these types, so drizzle passes them through.
export const bytes = customType<{ data: Uint8Array }>({ dataType: () => 'bytea' })
export const instant = customType<{ data: Date }>({ dataType: () => 'timestamp with time zone' })
export const textList = customType<{ data: string[] }>({ dataType: () => 'text[]' })
/** Not jsonb, which reorders keys and refuses NUL and lone surrogates. */
export const json = customType<{ data: unknown }>({ dataType: () => 'json' })

export function int8(): ReturnType<typeof bigint<'number'>> {
  return bigint({ mode: 'number' })
}
