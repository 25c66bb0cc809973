import { storable } from '../text/clean.ts'
import type { Header } from '../types.ts'
import type { MimePart } from './mime-tree.ts'

const MAX_REFERENCES = 50
const MAX_ID_LENGTH = 998

export function headersOf(part: MimePart): Header[] {
  return part.headers.map(({ key, value }) => ({ name: storable(key), value: storable(value) }))
}

export function valuesOf(headers: readonly Header[], name: string): string[] {
  return headers.filter((header) => header.name === name).map((header) => header.value)
}

export function firstOf(headers: readonly Header[], name: string): string | undefined {
  return headers.find((header) => header.name === name)?.value
}

/** The `<left@right>` ids in a header. Some senders leave out the brackets, or the right half. */
export function messageIdsIn(value = ''): string[] {
  const ids = value.match(/<[!-;=?-~]+>/g) ?? (/^[!-;=?A-~]+@[!-;=?-~]+$/.test(value) ? [`<${value}>`] : [])
  return ids.filter((id) => id.length <= MAX_ID_LENGTH)
}

export function referencesOf(headers: readonly Header[]): string[] {
  return [...new Set(valuesOf(headers, 'references').flatMap((value) => messageIdsIn(value)))].slice(
    -MAX_REFERENCES,
  )
}
