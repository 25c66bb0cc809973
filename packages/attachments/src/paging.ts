import { visibleText } from '@openagentemail/mime'
import { AttachmentError } from './errors.ts'
import { LIMITS, MIB } from './limits.ts'
import type { AttachmentText, Extracted, PageRequest } from './types.ts'

const DEFAULT_PAGE_BYTES = 24_000
const LONGEST_CHARACTER_BYTES = 4
const LINE_FEED = 0x0a

export interface Document extends Omit<Extracted, 'text'> {
  utf8: Buffer
}

export function documentOf({ format, text, notice }: Extracted): Document {
  const whole = Buffer.from(visibleText(text.slice(0, LIMITS.textBytes + 1)).text)
  const isCut = Math.max(text.length, whole.length) > LIMITS.textBytes
  const utf8 = isCut ? whole.subarray(0, characterStart(whole, LIMITS.textBytes)) : whole
  const cut =
    isCut &&
    `Only the first ${LIMITS.textBytes / MIB} MiB of text can be read. Download the file for the rest.`
  const notices = [notice, cut].filter(Boolean).join(' ') || (text.trim() ? '' : 'The file holds no text.')
  return { format, utf8, ...(notices && { notice: notices }) }
}

/** Ends at a line's end where one is near, and never inside a character. */
export function pageOf(
  { utf8, ...about }: Document,
  { offset = 0, maxBytes = DEFAULT_PAGE_BYTES }: PageRequest,
): AttachmentText {
  const total = utf8.length
  if (!Number.isInteger(offset) || offset < 0 || offset > total) {
    throw new AttachmentError('invalid_page', `The offset must be a whole number from 0 to ${total}.`)
  }
  if (!Number.isInteger(maxBytes) || maxBytes < LONGEST_CHARACTER_BYTES) {
    throw new AttachmentError(
      'invalid_page',
      `maxBytes must be a whole number from ${LONGEST_CHARACTER_BYTES}.`,
    )
  }
  const start = characterStart(utf8, offset)
  let end = characterStart(utf8, Math.min(start + maxBytes, total))
  const lineLength = utf8.subarray(start, end).lastIndexOf(LINE_FEED) + 1
  if (end < total && lineLength > maxBytes / 2) end = start + lineLength
  const text = utf8.toString('utf8', start, end)
  return { kind: 'text', ...about, text, offset: start, ...(end < total && { nextOffset: end }), total }
}

function characterStart(utf8: Buffer, position: number): number {
  let start = position
  while (((utf8[start] ?? 0) & 0xc0) === 0x80) start--
  return start
}
