import type { Readable } from 'node:stream'
import { Budget } from '../budget.ts'
import { SmtpRefusal } from './replies.ts'

// All senders together may have this many of the largest mail in memory.
const LARGEST_MAILS_AT_ONCE = 4
const LEAST_TOTAL_BYTES = 64 * 2 ** 20
// Left to itself, Node reads 2 MB from a fast sender before it turns to any other socket.
const BYTES_A_TURN = 256 * 1024

/** Holds mail in memory from DATA until it is stored, within a limit for each mail and one for all. */
export class MailBuffers {
  readonly #maxMailBytes: number
  readonly #budget: Budget

  constructor(maxMailBytes: number) {
    this.#maxMailBytes = maxMailBytes
    this.#budget = new Budget(Math.max(LEAST_TOTAL_BYTES, maxMailBytes * LARGEST_MAILS_AT_ONCE))
  }

  /** SMTP allows no reply before the final dot, so a refused mail is read to its end and thrown away. */
  read(sessionId: string, stream: Readable): Promise<Buffer> {
    let chunks: Buffer[] | undefined = []
    let size = 0
    stream.on('data', (chunk: Buffer) => {
      if ((size % BYTES_A_TURN) + chunk.length >= BYTES_A_TURN) {
        stream.pause()
        setImmediate(() => stream.resume())
      }
      size += chunk.length
      if (chunks && size <= this.#maxMailBytes && this.#budget.hold(sessionId, size))
        return void chunks.push(chunk)
      chunks = undefined
      this.release(sessionId)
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
    this.#budget.release(sessionId)
  }
}
