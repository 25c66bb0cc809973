import { fenceExternal, neutraliseMarkers } from '@openagentemail/fencing'

const BODY_FIELDS = new Set(['text', 'html', 'snippet'])

/**
 * Fences the body fields of every object whose `source` is not `internal`, so one that is missing or unknown
 * fails safe. All other text, such as subjects and names, stays unfenced with its markers broken.
 */
export function fenced<Value>(value: Value): Value {
  if (typeof value === 'string') return neutraliseMarkers(value) as Value
  if (Array.isArray(value)) return value.map(fenced) as Value
  if (value === null || typeof value !== 'object') return value
  const result = { ...value } as Record<string, unknown>
  for (const [key, item] of Object.entries(result)) {
    if (typeof item !== 'string' || !BODY_FIELDS.has(key)) result[key] = fenced(item)
    else if (result.source !== 'internal') result[key] = fenceExternal(item)
  }
  return result as Value
}

/** Breaks the markers in every string, keys included, so that what one agent writes cannot fake a fence for another. */
export function neutralised<Value>(value: Value): Value {
  if (typeof value === 'string') return neutraliseMarkers(value) as Value
  if (Array.isArray(value)) return value.map(neutralised) as Value
  if (value === null || typeof value !== 'object') return value
  const entries = Object.entries(value).map(([key, item]) => [neutraliseMarkers(key), neutralised(item)])
  return Object.fromEntries(entries)
}
