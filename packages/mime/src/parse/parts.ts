import { oneLine } from '../text/clean.ts'
import type { AttachmentInfo } from '../types.ts'
import { bytesOf, charsetOf, typeOf } from './content.ts'
import { decodeWords } from './encoded-words.ts'
import { type MimePart, readMimeTree } from './mime-tree.ts'

export interface Attachment extends AttachmentInfo {
  content: Uint8Array
  /** As declared, for a text file. */
  charset?: string | undefined
}

export interface Parts {
  /** The body parts in order, for a reader who prefers plain text and for one who prefers HTML. */
  plainView: MimePart[]
  htmlView: MimePart[]
  attached: MimePart[]
}

/** Sorts a message's parts into its body and its attachments. Recursion is bounded by the MIME depth limit. */
export function sortParts(part: MimePart, isFirst = true): Parts {
  if (part.childNodes.length === 0) {
    return isBody(part, isFirst)
      ? { plainView: [part], htmlView: [part], attached: [] }
      : { plainView: [], htmlView: [], attached: [part] }
  }
  const isAlternative = part.contentType.multipart === 'alternative'
  const children = part.childNodes.map((child, index) =>
    sortParts(child, isFirst && (isAlternative || index === 0)),
  )
  const attached = children.flatMap((child) => child.attached)
  const plainViews = children.map((child) => child.plainView)
  const htmlViews = children.map((child) => child.htmlView)
  if (!isAlternative) {
    return { plainView: plainViews.flat(), htmlView: htmlViews.flat(), attached }
  }
  return { plainView: choose(plainViews, 'text/plain'), htmlView: choose(htmlViews, 'text/html'), attached }
}

/** The last alternative is the sender's best (RFC 2046 §5.1.4). */
function choose(views: MimePart[][], type: string): MimePart[] {
  const filled = views.filter((view) => view.some((part) => part.encoded?.length))
  return filled.findLast((view) => view.some((part) => typeOf(part) === type)) ?? filled.at(-1) ?? []
}

function isBody(part: MimePart, isFirst: boolean): boolean {
  if (part.contentDisposition.parsed.value === 'attachment') return false
  // A multipart whose boundary never comes still has its text.
  if (part.contentType.multipart) return true
  const type = typeOf(part)
  // RFC 2045 §5.2: an invalid type is read as plain text.
  if (type !== 'text/plain' && type !== 'text/html' && type.includes('/')) return false
  // A named text part is a file sent inline, except where it is the mail's own text.
  return isFirst || filenameOf(part) === null
}

function filenameOf(part: MimePart): string | null {
  const name = part.contentDisposition.parsed.params.filename || part.contentType.parsed.params.name
  return oneLine(decodeWords(name ?? '')) || null
}

export function attachmentOf(part: MimePart, index: number): Attachment {
  const disposition = part.contentDisposition.parsed.value
  const contentId = oneLine(part.contentId ?? '').replace(/^<|>$/g, '') || null
  const type = typeOf(part)
  const content = bytesOf(part)
  return {
    index,
    filename: filenameOf(part),
    contentType: /^[\w.+-]+\/[\w.+-]+$/.test(type) ? type : 'application/octet-stream',
    size: content.length,
    contentId,
    inline: disposition === 'inline' || (disposition === '' && contentId !== null),
    content,
    charset: charsetOf(part),
  }
}

/** Every attachment, with the bytes that were sent. */
export async function readAttachments(raw: Uint8Array): Promise<Attachment[]> {
  return sortParts(await readMimeTree(raw)).attached.map(attachmentOf)
}

export async function readAttachment(raw: Uint8Array, index: number): Promise<Attachment | undefined> {
  const part = sortParts(await readMimeTree(raw)).attached[index]
  return part && attachmentOf(part, index)
}
