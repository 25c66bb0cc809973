import { AttachmentError, filePageOf, sourcePageOf } from '@openagentemail/attachments'
import type { Attachment } from '@openagentemail/mime'
import type { Call, Handlers, Mailbox } from '@openagentemail/policy'
import { ApiError, attachmentRefusal, type messageOperations } from '@openagentemail/tool-schema'
import type { Context } from '../context.ts'
import type { Services } from '../services.ts'
import { findSent } from '../threads/sent.ts'

type FileHandlers = Pick<
  Handlers<typeof messageOperations>,
  'downloadSource' | 'downloadAttachment' | 'readAttachment'
>

const SOURCE_TYPE = 'message/rfc822'

/** The source and attachments of received and sent mail. */
export function fileHandlers(
  context: Context,
  { reader, contents, work, attachments }: Services,
): FileHandlers {
  async function contentIdOf(call: Call<Mailbox>, id: string): Promise<string> {
    return ((await findSent(context, call, id)) ?? (await reader.locate(call.mailbox, id))).contentId
  }

  async function attachmentIn(contentId: string, index: number): Promise<Attachment> {
    const { attachments: listed } = await contents.body(contentId)
    const raw = listed[index] && (await contents.raw(contentId))
    const found = raw && (await work.run('attachmentOf', { raw, index }, raw.length))
    if (found) return found
    throw new ApiError('not_found', `This message has ${listed.length} attachments, numbered from 0.`)
  }

  return {
    async downloadSource({ id }, call) {
      const content = await contents.raw(await contentIdOf(call, id))
      return { filename: `${id}.eml`, contentType: SOURCE_TYPE, content }
    },

    async downloadAttachment({ id, index }, call) {
      const { filename, contentType, content } = await attachmentIn(await contentIdOf(call, id), index)
      return { filename: filename ?? `attachment-${index}`, contentType, content }
    },

    async readAttachment({ id, index, raw, offset }, call) {
      const contentId = await contentIdOf(call, id)
      try {
        if (raw) return sourcePageOf(await contents.raw(contentId), offset)
        return await filePageOf(attachments, await attachmentIn(contentId, index), offset)
      } catch (error) {
        if (!(error instanceof AttachmentError)) throw error
        if (error.reason === 'unavailable') context.log.warn({ err: error }, 'An attachment was not read.')
        throw attachmentRefusal(error)
      }
    },
  }
}
