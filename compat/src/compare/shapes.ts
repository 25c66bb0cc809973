import { isDeepStrictEqual } from 'node:util'

/** By path: `$` is the root, and `[]` any element of an array. */
export interface Observed {
  /** The JSON types found there. */
  shape?: Record<string, string[]>
  /** The value there. Below `[]`, the list of values. */
  values?: Record<string, unknown>
}

export function observe(result: unknown, pins?: string[]): Observed {
  const found = new Map<string, unknown[]>()
  for (const [path, value] of walk(result, '$')) found.set(path, [...(found.get(path) ?? []), value])
  const types = [...found].map(([path, values]) => [path, [...new Set(values.map(jsonType))].sort()])
  const pinned = pins?.map((path) => [
    path,
    path.includes('[]') ? (found.get(path) ?? []) : found.get(path)?.[0],
  ])
  return { shape: Object.fromEntries(types), values: pinned && Object.fromEntries(pinned) }
}

/** What a client written against `recorded` would miss in `now`. New fields are no loss. */
export function outputLosses(recorded: Observed, now: Observed): string[] {
  const losses: string[] = []
  for (const [path, types] of Object.entries(recorded.shape ?? {})) {
    const typesNow = now.shape?.[path]
    // Some flags were only there because IMAP gives \Recent to whichever connection comes first.
    if (!typesNow && !path.endsWith('.flags[]')) losses.push(`${path} is gone`)
    if (typesNow?.some((type) => !types.includes(type))) {
      losses.push(`${path} was ${types.join(' or ')}, and is ${typesNow.join(' or ')}`)
    }
  }
  for (const [path, value] of Object.entries(recorded.values ?? {})) {
    const valueNow = now.values?.[path]
    if (!isDeepStrictEqual(value, valueNow)) {
      losses.push(`${path} was ${JSON.stringify(value)}, and is ${JSON.stringify(valueNow)}`)
    }
  }
  return losses
}

function jsonType(value: unknown): string {
  if (value === null) return 'null'
  return Array.isArray(value) ? 'array' : typeof value
}

function* walk(value: unknown, path: string): Generator<[string, unknown]> {
  yield [path, value]
  if (typeof value !== 'object' || value === null) return
  for (const [key, child] of Object.entries(value)) {
    yield* walk(child, Array.isArray(value) ? `${path}[]` : `${path}.${key}`)
  }
}
