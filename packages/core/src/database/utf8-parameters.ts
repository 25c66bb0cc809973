import { isUtf8 } from 'node:buffer'
import type postgres from 'postgres'

// The driver writes bytea in hex, which doubles it and costs both ends more than storing it does. Most mail is
// valid text, and can go as it is. No column is a varchar, so that type is free to mean "these very bytes".
const VARCHAR = 1043

/** For the driver's `types` option. */
export const UTF8_TYPES: Record<string, postgres.PostgresType> = {
  utf8: {
    to: VARCHAR,
    from: [],
    serialize: (value: unknown) => (value instanceof Uint8Array ? value : `${value}`),
  },
}

/** SQL for the bytes that `asTextOrBytes` puts in the parameters `first` and `first + 1`. */
export function bytesFrom(first: number): string {
  return `coalesce(convert_to($${first}::varchar, 'UTF8'), $${first + 1})`
}

export function asTextOrBytes(bytes: Uint8Array): [text: Uint8Array | null, bytes: Uint8Array | null] {
  // Buffer's search is many times faster than a typed array's own.
  const isText = isUtf8(bytes) && !Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length).includes(0)
  return isText ? [bytes, null] : [null, bytes]
}
