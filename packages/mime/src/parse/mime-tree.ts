import PostalMime, { type Header } from 'postal-mime'
import { LIMITS, type Limit, MailLimitError } from '../limits.ts'

interface StructuredHeader {
  value: string
  params: Record<string, string | undefined>
}

/** A node of postal-mime's tree. */
export interface MimePart {
  headers: Header[]
  childNodes: MimePart[]
  contentType: { parsed: StructuredHeader; multipart: string | false }
  contentDisposition: { parsed: StructuredHeader }
  contentId?: string
  /** With the transfer encoding undone. */
  content: ArrayBuffer | null
  getTextContent(): string
}

const LIMIT_BY_CODE = new Map<unknown, Limit>([
  ['EMAXNESTINGDEPTH', 'mimeDepth'],
  ['EMAXPARTCOUNT', 'mimeParts'],
  ['EMAXHEADERSIZE', 'headerBytes'],
])

/**
 * Stops postal-mime once it has the tree. Its own next steps turn HTML into text with the hidden text left in,
 * merge attached mail into the body and rewrite calendar files. The tree is not public API, so the version is pinned.
 */
class TreeParser extends PostalMime {
  declare readonly root: MimePart

  async collectNode(): Promise<void> {}

  buildMessage(): void {}
}

export async function readMimeTree(raw: Uint8Array): Promise<MimePart> {
  const parser = new TreeParser({
    maxNestingDepth: LIMITS.mimeDepth,
    maxPartCount: LIMITS.mimeParts,
    maxHeadersSize: LIMITS.headerBytes,
  })
  const hasBom = raw[0] === 0xef && raw[1] === 0xbb && raw[2] === 0xbf
  try {
    await parser.parse(hasBom ? raw.subarray(3) : raw)
  } catch (cause) {
    const limit = cause instanceof Error && 'code' in cause && LIMIT_BY_CODE.get(cause.code)
    throw limit ? new MailLimitError(limit, { cause }) : cause
  }
  return parser.root
}

export function bytesOf(part: MimePart): Uint8Array {
  return new Uint8Array(part.content ?? new ArrayBuffer(0))
}

export function typeOf(part: MimePart): string {
  return part.contentType.parsed.value
}
