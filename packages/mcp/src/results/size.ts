// Sizes are in UTF-8 bytes, which track tokens better than characters do: about three to a token, in any script.

/** MCP clients refuse a result at 25,000 tokens. */
export const RESULT_BYTES = 45_000

export function sizeOf(value: unknown): number {
  return Buffer.byteLength(JSON.stringify(value, null, 2))
}

/** Measured without indentation first, which can make deep JSON a hundred times larger. */
export function fitsIn(value: unknown, bytes: number): boolean {
  return JSON.stringify(value).length <= bytes && sizeOf(value) <= bytes
}

/** The longest start of `text` that takes at most `bytes` as JSON, never ending inside a character. */
export function clip(text: string, bytes: number): string {
  let start = text.slice(0, bytes)
  for (let size = sizeOf(start); size > bytes && start.length > 0; size = sizeOf(start)) {
    start = start.slice(0, Math.floor((start.length * bytes) / size))
  }
  return start.length < text.length ? start.replace(/[\ud800-\udbff]$/, '') : start
}

/** How many items from the start fit in `bytes`. */
export function countFitting(items: readonly unknown[], bytes: number): number {
  let left = bytes
  const firstOver = items.findIndex((item) => {
    if (!fitsIn(item, left)) return true
    left -= sizeOf(item)
    return false
  })
  return firstOver === -1 ? items.length : firstOver
}

function shorten(value: unknown, most: number): unknown {
  if (typeof value === 'string') return value.length > most ? `${clip(value, most)}…` : value
  if (Array.isArray(value)) return value.slice(0, most / 4).map((item) => shorten(item, most))
  if (value === null || typeof value !== 'object') return value
  const entries = Object.entries(value).slice(0, most)
  return Object.fromEntries(entries.map(([key, item]) => [key.slice(0, most), shorten(item, most)]))
}

/** The value itself if `fits`, else a copy whose longest strings and lists are cut until it does. */
export function shortenedUntil<Value>(value: Value, fits: (candidate: Value) => boolean): Value {
  let candidate = value
  for (let most = 32_768; most >= 32 && !fits(candidate); most /= 2) candidate = shorten(value, most) as Value
  return candidate
}
