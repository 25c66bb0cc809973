import { fenceContent, neutraliseMarkers, removeDelimiters } from '@openagentemail/fencing'

const BODY_FIELDS = new Set(['preview', 'bodyText', 'bodyHtml', 'replyText', 'text'])

/** Of both kinds, because an admin's model reads both families of tools. */
export function withoutFences(text: string): string {
  return neutraliseMarkers(removeDelimiters(text))
}

/** Fences bodies and previews. Other text, such as subjects, names and events, only loses any delimiters. */
export function fenced<Value>(value: Value, field = ''): Value {
  if (field === 'content_base64') return value
  if (typeof value === 'string')
    return (BODY_FIELDS.has(field) ? fenceContent(neutraliseMarkers(value)) : withoutFences(value)) as Value
  if (Array.isArray(value)) return value.map((item) => fenced(item)) as Value
  if (value === null || typeof value !== 'object') return value
  return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, fenced(item, key)])) as Value
}
