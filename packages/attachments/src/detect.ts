import { decodeCharset } from '@openagentemail/mime'
import { AttachmentError } from './errors.ts'
import type { AttachmentFile, TextFormat } from './types.ts'

/** Which document a ZIP file holds is only known once it is opened. */
export type Container = Exclude<TextFormat, 'docx' | 'xlsx'> | 'zip'

export interface Source {
  container: Container
  content: Uint8Array
  charset: string | undefined
}

const HEAD_BYTES = 4096
const CHARSET = /;\s*charset\s*=\s*"?([\w:.-]+)/i
const OLE = '\xd0\xcf\x11\xe0'
// biome-ignore lint/suspicious/noControlCharactersInRegex: text has none of these
const BINARY = /[\0-\x06\x10-\x19]/g
const MAX_BINARY_SHARE = 0.01
const BINARY_LABEL = /pdf$|[.](?:docx|xlsx)$|openxmlformats|[./](?:png|jpe?g|gif|webp)$/

const BY_TYPE = new Map<string, Container>([
  ['text/html', 'html'],
  ['application/xhtml+xml', 'html'],
  ['text/csv', 'csv'],
  ['text/tab-separated-values', 'csv'],
  ['message/rfc822', 'eml'],
  ['message/global', 'eml'],
])
const BY_NAME: [RegExp, Container][] = [
  [/\.x?html?$/, 'html'],
  [/\.[ct]sv$/, 'csv'],
  [/\.eml$/, 'eml'],
]

/** Goes by content, then type, then name: mail programs label what they do not know as octet-stream. */
export function detect({ content, contentType, filename, charset: declared }: AttachmentFile): Source {
  const bytes = Buffer.from(content.buffer, content.byteOffset, content.byteLength)
  const type = contentType?.split(';')[0]?.trim().toLowerCase() ?? ''
  const name = filename?.trim().toLowerCase() ?? ''
  const charset = CHARSET.exec(declared ? `;charset=${declared}` : (contentType ?? ''))?.[1]
  const container = binaryContainer(bytes) ?? textContainer(bytes, charset, type, name)
  return { container, content, charset }
}

function binaryContainer(bytes: Buffer): Container | undefined {
  const head = bytes.toString('latin1', 0, 1024)
  if (head.startsWith('PK\x03\x04')) return 'zip'
  if (head.startsWith(OLE)) {
    throw bytes.includes('EncryptedPackage', 0, 'utf16le')
      ? new AttachmentError('encrypted', 'The Office document is encrypted with a password.')
      : new AttachmentError('unsupported', 'Old Office formats (DOC, XLS, PPT, MSG) cannot be read.')
  }
  if (head.startsWith('{\\rtf')) throw new AttachmentError('unsupported', 'RTF documents cannot be read.')
  // PDF readers allow stray bytes before the header.
  const isPdf = /^\W*%PDF-\d/.test(head) || (/%PDF-\d/.test(head) && bytes.subarray(-16).includes('%%EOF'))
  return isPdf && !looksLikeMail(head) ? 'pdf' : undefined
}

function textContainer(bytes: Buffer, charset: string | undefined, type: string, name: string): Container {
  const head = decodeCharset(bytes.subarray(0, HEAD_BYTES), charset).trimStart()
  if (looksLikeMail(head)) return 'eml'
  if ((head.match(BINARY)?.length ?? 0) > head.length * MAX_BINARY_SHARE && BY_TYPE.get(type) !== 'eml') {
    throw BINARY_LABEL.test(type) || BINARY_LABEL.test(name)
      ? new AttachmentError('damaged', 'The file does not hold what its name or type says.')
      : new AttachmentError('unsupported', 'The file is in a binary format that cannot be read.')
  }
  if (/^BEGIN:VCALENDAR/i.test(head)) return 'ics'
  if (/^(?:<\?xml[^>]*>\s*)?<(?:!doctype\s+html|html|head|body|table)[\s>]/i.test(head)) return 'html'
  return BY_TYPE.get(type) ?? BY_NAME.find(([pattern]) => pattern.test(name))?.[1] ?? 'text'
}

/** A note may start with From and Subject, but only a program writes these headers. */
function looksLikeMail(head: string): boolean {
  const headers = head.split(/\r?\n\r?\n/, 1)[0] ?? ''
  return (
    /^[\w-]+:/.test(headers) && /^(?:received: (?:from|by) |message-id:\s*<|mime-version:)/im.test(headers)
  )
}
