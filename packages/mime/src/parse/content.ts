import { storable, withLineFeeds } from '../text/clean.ts'
import { decodeCharset } from './charset.ts'
import type { MimePart } from './mime-tree.ts'
import { decodeTransfer } from './transfer-encoding.ts'

const META_CHARSET = /<meta\s[^<>]*charset\s*=\s*["']?(?!utf-16)([\w:.-]+)/i
const META_SEARCH_BYTES = 1024

export function typeOf(part: MimePart): string {
  return part.contentType.parsed.value
}

export function charsetOf(part: MimePart): string | undefined {
  return part.contentType.parsed.params.charset
}

export function bytesOf({ encoded = Buffer.alloc(0), contentTransferEncoding }: MimePart): Buffer {
  return decodeTransfer(encoded, contentTransferEncoding.encoding)
}

/** With LF line ends, and flowed lines joined. */
export function textOf(part: MimePart): string {
  const bytes = bytesOf(part)
  const { format, delsp } = part.contentType.parsed.params
  const isHtml = typeOf(part) === 'text/html'
  const charset =
    charsetOf(part) ||
    (isHtml ? META_CHARSET.exec(bytes.toString('latin1', 0, META_SEARCH_BYTES))?.[1] : undefined)
  const text = withLineFeeds(storable(decodeCharset(bytes, charset)))
  if (isHtml || format?.toLowerCase() !== 'flowed') return text
  return part.decodeFlowedText(text, delsp?.toLowerCase() === 'yes')
}
