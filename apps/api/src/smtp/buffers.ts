import type { Readable } from 'node:stream'
import { SmtpRefusal } from './replies.ts'

// All senders together may have this many of the largest mail in memory.
const LARGEST_MAILS_AT_ONCE = 4
const LEAST_TOTAL_BYTES = 64 * 2 ** 20
// Ordinary mail always gets in, so that a few huge uploads cannot keep a code waiting.
const ALWAYS_ADMITTED_BYTES = 256 * 1024

/** Holds mail in memory from DATA until it is stored, within a limit for each mail and one for all. */
export class MailBuffers {
  readonly #maxMailBytes: number
  readonly #maxTotalBytes: number
  readonly #held = new Map<string, number>()
  #total = 0

  constructor(maxMailBytes: number) {
    this.#maxMailBytes = maxMailBytes
    this.#maxTotalBytes = Math.max(LEAST_TOTAL_BYTES, maxMailBytes * LARGEST_MAILS_AT_ONCE)
  }

  /** SMTP allows no reply before the final dot, so a refused mail is read to its end and thrown away. */
  read(sessionId: string, stream: Readable): Promise<Buffer> {
    let chunks: Buffer[] | undefined = []
    let size = 0
    stream.on('data', (chunk: Buffer) => {
      size += chunk.length
      const crowded = size > ALWAYS_ADMITTED_BYTES && this.#total + chunk.length > this.#maxTotalBytes
      if (size > this.#maxMailBytes || crowded) chunks = undefined
      chunks?.push(chunk)
      this.#hold(sessionId, chunks ? size : 0)
    })
    return new Promise((resolve, reject) => {
      stream.once('end', () => {
        if (chunks) return resolve(Buffer.concat(chunks.splice(0)))
        reject(
          size > this.#maxMailBytes
            ? new SmtpRefusal(
                552,
                `The mail is over the limit of ${this.#maxMailBytes} bytes (MAX_MESSAGE_BYTES)`,
              )
            : new SmtpRefusal(452, 'Too much large mail is arriving at once, try again later'),
        )
      })
    })
  }

  release(sessionId: string): void {
    this.#hold(sessionId, 0)
  }

  #hold(sessionId: string, bytes: number): void {
    this.#total += bytes - (this.#held.get(sessionId) ?? 0)
    if (bytes > 0) this.#held.set(sessionId, bytes)
    else this.#held.delete(sessionId)
  }
}
