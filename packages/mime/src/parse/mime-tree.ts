import { isArrayBuffer } from 'node:util/types'
import PostalMime, { type Header } from 'postal-mime'
import { LIMITS, type Limit, MailLimitError } from '../limits.ts'

// This file and MimePart lean on postal-mime's internals, which is why its version is pinned.
// mime-tree.test.ts checks them against its public results.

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
  contentTransferEncoding: { encoding: string }
  contentId?: string
  /** The body as sent, still in its transfer encoding. */
  encoded?: Buffer
  decodeFlowedText(text: string, deleteSpace: boolean): string
}

interface OpenPart extends MimePart {
  state: 'header' | 'body' | 'finished'
  contentDecoder: BodyRange | null
  setupContentDecoder(): void
}

interface Line {
  bytes: Uint8Array
  lineBreak: Uint8Array
  done: boolean
}

interface Internals {
  root: MimePart
  currentNode: OpenPart
  av: Uint8Array
  readPos: number
  readLine(): Line
  parse(raw: Uint8Array | ArrayBuffer): Promise<unknown>
}

const [LF, CR, HYPHEN] = [0x0a, 0x0d, 0x2d]
const LIMIT_BY_CODE = new Map<unknown, Limit>([
  ['EMAXNESTINGDEPTH', 'mimeDepth'],
  ['EMAXPARTCOUNT', 'mimeParts'],
  ['EMAXHEADERSIZE', 'headerBytes'],
])

/** Stands in for a part's decoder, and only notes where the body lies. */
class BodyRange {
  readonly #part: MimePart
  readonly #message: Buffer
  #start: number | undefined
  #end = 0

  constructor(part: MimePart, message: Buffer) {
    this.#part = part
    this.#message = message
  }

  update(line: Uint8Array, lineBreak: Uint8Array): void {
    this.#start ??= line.byteOffset
    this.#end = line.byteOffset + line.length + lineBreak.length
  }

  finalize(endedByBoundary: boolean): null {
    let end = this.#end
    // The line break before a boundary belongs to the boundary (RFC 2046 §5.1.1).
    if (endedByBoundary && this.#message[end - 1] === LF) end -= this.#message[end - 2] === CR ? 2 : 1
    if (this.#start !== undefined) this.#part.encoded = this.#message.subarray(this.#start, end)
    return null
  }
}

/**
 * Has postal-mime read the headers and the structure, and stop there. Its later steps turn HTML into text with
 * the hidden text left in, merge attached mail into the body and rewrite calendar files.
 */
class TreeParser extends (PostalMime as unknown as new (options: object) => Internals) {
  #message: Buffer | undefined
  #prepared: OpenPart | undefined

  async collectNode(): Promise<void> {}

  buildMessage(): void {}

  /** Passes over a body in one step, up to the next line that could be a boundary. */
  override readLine(): Line {
    this.#message ??= Buffer.from(this.av.buffer)
    const message = this.#message
    const { currentNode: part, readPos: start } = this
    if (part !== this.#prepared) {
      this.#prepared = part
      part.setupContentDecoder = (): void => {
        part.contentDecoder = new BodyRange(part, message)
      }
    }
    if (part.state === 'header' || (message[start] === HYPHEN && message[start + 1] === HYPHEN))
      return super.readLine()
    const end = message.indexOf('\n--', start) + 1 || message.length
    this.readPos = end
    return {
      bytes: message.subarray(start, end),
      lineBreak: message.subarray(end, end),
      done: end === message.length,
    }
  }
}

export async function readMimeTree(raw: Uint8Array): Promise<MimePart> {
  const parser = new TreeParser({
    maxNestingDepth: LIMITS.mimeDepth,
    maxPartCount: LIMITS.mimeParts,
    maxHeadersSize: LIMITS.headerBytes,
  })
  const hasBom = raw[0] === 0xef && raw[1] === 0xbb && raw[2] === 0xbf
  try {
    const mail = hasBom ? raw.subarray(3) : raw
    // It copies a view, but not a whole buffer.
    await parser.parse(
      mail.length === mail.buffer.byteLength && isArrayBuffer(mail.buffer) ? mail.buffer : mail,
    )
  } catch (cause) {
    const limit = cause instanceof Error && 'code' in cause && LIMIT_BY_CODE.get(cause.code)
    throw limit ? new MailLimitError(limit, { cause }) : cause
  }
  return parser.root
}
