import { isUtf8 } from 'node:buffer'
import { LIMITS } from '../limits.ts'
import { storable } from '../text/clean.ts'
import type { Header } from '../types.ts'
import { decodeCharset } from './charset.ts'
import { type MimePart, readMimeTree } from './mime-tree.ts'

/** Starts a run of ISO-2022-JP, which is otherwise ASCII. */
const ESCAPE = 0x1b
const MAX_REFERENCES = 50
const MAX_ID_LENGTH = 998

/** Headers written raw in a legacy charset are read again in that of the body, which is the only clue to it. */
export async function headersOf(root: MimePart, raw: Uint8Array, bodyCharset = ''): Promise<Header[]> {
  let { headers } = root
  if (headers.some(({ value }) => /[^\t -~]/.test(value))) {
    const head = Buffer.from(raw.subarray(0, LIMITS.headerBytes)).toString('latin1')
    const lines = head
      .split(/\n\r?\n/, 1)
      .join('')
      .split('\n')
      .map((line) => Buffer.from(line, 'latin1'))
    const legacy = /^utf/i.test(bodyCharset) ? '' : bodyCharset
    const decoded = lines.map((line) =>
      decodeCharset(line, isUtf8(line) && !line.includes(ESCAPE) ? 'utf-8' : legacy),
    )
    headers = (await readMimeTree(Buffer.from(decoded.join('\n')))).headers
  }
  return headers.map(({ key, value }) => ({ name: storable(key), value: storable(value) }))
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
