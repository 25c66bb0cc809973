import { subtle } from 'node:crypto'
import { LRUCache } from 'lru-cache'
import pLimit from 'p-limit'
import { detect, type Source } from './detect.ts'
import { AttachmentError } from './errors.ts'
import { extractPlain } from './formats/plain.ts'
import { imageOf } from './image.ts'
import { LIMITS, MIB } from './limits.ts'
import { type Document, documentOf, pageOf } from './paging.ts'
import type {
  AttachmentFile,
  AttachmentImage,
  AttachmentReader,
  AttachmentText,
  PageRequest,
  ReaderOptions,
} from './types.ts'
import { extractInProcess } from './worker/extract-in-process.ts'

const CACHE = { max: 200, maxSize: 2 * LIMITS.textBytes, ttl: 10 * 60_000 }
/** Decoding this much text takes less time than starting a process. */
const INLINE_TEXT_BYTES = MIB

export function createAttachmentReader({
  timeoutMs = 30_000,
  maxMemoryMb = 512,
}: ReaderOptions = {}): AttachmentReader {
  const closing = new AbortController()
  const inTurn = pLimit(LIMITS.processes)
  const underWay = new Map<string, Promise<Document>>()
  const documents = new LRUCache<string, Document>({
    ...CACHE,
    ttlAutopurge: true,
    updateAgeOnGet: true,
    sizeCalculation: ({ utf8 }) => utf8.length + 1,
  })

  async function extract(source: Source): Promise<Document> {
    const isPlain = source.container === 'text' || source.container === 'csv'
    if (isPlain && source.content.length <= INLINE_TEXT_BYTES) return documentOf(extractPlain(source))
    if (inTurn.pendingCount >= LIMITS.waitingFiles) {
      throw new AttachmentError('unavailable', 'Too many attachments are waiting to be read.')
    }
    return inTurn(() => extractInProcess(source, { timeoutMs, maxMemoryMb, signal: closing.signal }))
  }

  function extractOnce(key: string, source: Source): Promise<Document> {
    const extraction =
      underWay.get(key) ??
      extract(source)
        .then((document) => {
          documents.set(key, document)
          return document
        })
        .finally(() => underWay.delete(key))
    underWay.set(key, extraction)
    return extraction
  }

  return {
    async read(file: AttachmentFile, page: PageRequest = {}): Promise<AttachmentText | AttachmentImage> {
      closing.signal.throwIfAborted()
      if (file.content.length > LIMITS.fileBytes) {
        throw new AttachmentError(
          'too_large',
          `The file is larger than the limit of ${LIMITS.fileBytes / MIB} MiB.`,
        )
      }
      const image = imageOf(file.content)
      if (image) return image
      const source = detect(file)
      const key = await keyOf(source)
      return pageOf(documents.get(key) ?? (await extractOnce(key, source)), page)
    },

    async close(): Promise<void> {
      closing.abort(new AttachmentError('unavailable', 'The attachment reader is shutting down.'))
      await Promise.allSettled(underWay.values())
      documents.clear()
    },
  }
}

/** By content, so that no caller can be given text from bytes it does not have. */
async function keyOf({ container, charset, content }: Source): Promise<string> {
  const digest = await subtle.digest('SHA-256', content as Uint8Array<ArrayBuffer>)
  return `${container} ${charset} ${Buffer.from(digest).toString('base64')}`
}
