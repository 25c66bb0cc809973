import { Readable } from 'node:stream'
import { pipeline } from 'node:stream/promises'
import { RESPONSE_ALREADY_SENT } from '@hono/node-server/utils/response'
import type { StreamedFile } from '@openagentemail/tool-schema'
import type { Logger } from '../log.ts'
import type { HttpContext } from './context.ts'
import { downloadHeaders } from './download.ts'
import { toRefusal } from './errors.ts'

const STALLED_MS = 600_000

/** A failure breaks the connection, so that no client takes a part for the whole. */
export async function streamedDownload(c: HttpContext, file: StreamedFile, log: Logger): Promise<Response> {
  const { outgoing } = c.env
  outgoing.setTimeout(STALLED_MS, () => outgoing.destroy())
  // nginx would otherwise spool it to its own disk.
  outgoing.writeHead(200, { ...downloadHeaders(file), 'X-Accel-Buffering': 'no' })
  await pipeline(Readable.fromWeb(file.content as never), outgoing).catch((error: NodeJS.ErrnoException) => {
    if (error.code !== 'ERR_STREAM_PREMATURE_CLOSE') toRefusal(error, log)
  })
  return RESPONSE_ALREADY_SENT
}
