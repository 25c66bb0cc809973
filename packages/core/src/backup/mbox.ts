import type { Call, Handlers, Mailbox } from '@openagentemail/policy'
import { ApiError, type exportOperations } from '@openagentemail/tool-schema'
import type { Context } from '../context.ts'
import type { Contents } from '../messages/contents.ts'
import { inboxAfter, lastPosition } from '../messages/inbox-order.ts'

const NEXT_PAGE = `select position, content_id, from_address, received_at from messages
  ${inboxAfter('$1', '$2', '100')}`
const SLICE_BYTES = 2 ** 18
const NEWLINE = 0x0a

interface Listed {
  position: number
  content_id: string
  from_address: string
  received_at: Date
}

function separator({ from_address, received_at }: Listed): string {
  const [weekday, day, month, year, time] = received_at.toUTCString().split(/,? /)
  // A stranger chose it, and a space or line end would break the line.
  const sender = /^[!-~]{1,254}$/.test(from_address) ? from_address : 'MAILER-DAEMON'
  return `From ${sender} ${weekday} ${month} ${day?.replace(/^0/, ' ')} ${time} ${year}\n`
}

/** mboxrd: LF line ends, one more `>` before each line that looks like a separator, and a blank line after. */
function* quotedLines(raw: Buffer): Generator<Buffer> {
  for (let start = 0; start < raw.length;) {
    const end = raw.indexOf(NEWLINE, start + SLICE_BYTES) + 1 || raw.length
    const lines = raw.toString('latin1', start, end).replaceAll('\r\n', '\n')
    yield Buffer.from(lines.replace(/(^|\n)(?=>*From )/g, '$1>'), 'latin1')
    start = end
  }
  yield Buffer.from(raw.at(-1) === NEWLINE ? '\n' : '\n\n')
}

function unlessDeleted(error: unknown): undefined {
  if (!(error instanceof ApiError && error.code === 'not_found')) throw error
}

export function exportHandlers({ db }: Context, contents: Contents): Handlers<typeof exportOperations> {
  /** Ends at the mail that was newest when it began, however much comes in meanwhile. */
  async function* mbox({ mailbox, confirmAccess }: Call<Mailbox>): AsyncGenerator<Buffer, undefined> {
    const last = await lastPosition(db, mailbox.id)
    for (let after = 0; after < last;) {
      await confirmAccess()
      const page = await db.query<Listed>(NEXT_PAGE, [mailbox.id, after])
      for (const mail of page.filter(({ position }) => position <= last)) {
        const raw = await contents.raw(mail.content_id).catch(unlessDeleted)
        if (!raw) continue
        yield Buffer.from(separator(mail))
        yield* quotedLines(raw)
      }
      after = Number(page.at(-1)?.position ?? last)
    }
  }

  return {
    async exportInbox(_input, call) {
      const parts = mbox(call)
      const content = new ReadableStream<Uint8Array>({
        async pull(stream) {
          const { value } = await parts.next()
          if (value) stream.enqueue(value)
          else stream.close()
        },
      })
      return { filename: `${call.mailbox.address}.mbox`, contentType: 'application/mbox', content }
    },
  }
}
