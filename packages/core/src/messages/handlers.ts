import type { Handlers } from '@openagentemail/policy'
import { ApiError, type messageOperations } from '@openagentemail/tool-schema'
import { and, eq } from 'drizzle-orm'
import type { Context } from '../context.ts'
import type { Services } from '../services.ts'
import { listMessagesHandler } from './list.ts'
import { noSuchMessage, numericId } from './reader.ts'
import { messages } from './tables.ts'
import { waitForMessageHandler } from './wait.ts'

export function messageHandlers(
  context: Context,
  { reader, contents, work, waitRoom }: Services,
): Handlers<typeof messageOperations> {
  return {
    listMessages: listMessagesHandler(context),
    waitForMessage: waitForMessageHandler(context, waitRoom, reader),
    readMessage: ({ id, uidValidity }, { mailbox }) => reader.read(mailbox, id, uidValidity),

    async markSeen({ id, seen }, { mailbox }) {
      const changed = await context.db.orm
        .update(messages)
        .set({ seen })
        .where(and(eq(messages.identityId, mailbox.id), eq(messages.id, numericId(mailbox, id))))
        .returning({ id: messages.id })
      if (changed.length === 0) throw noSuchMessage(mailbox)
      return { id, seen }
    },

    async downloadSource({ id }, { mailbox }) {
      const { contentId } = await reader.locate(mailbox, id)
      return { filename: `${id}.eml`, contentType: 'message/rfc822', content: await contents.raw(contentId) }
    },

    async downloadAttachment({ id, index }, { mailbox }) {
      const { contentId } = await reader.locate(mailbox, id)
      const { attachments } = await contents.body(contentId)
      const raw = attachments[index] && (await contents.raw(contentId))
      const found = raw && (await work.run('attachmentOf', { raw, index }, raw.length))
      if (!found) {
        throw new ApiError(
          'not_found',
          `This message has ${attachments.length} attachments, numbered from 0.`,
        )
      }
      return {
        filename: found.filename ?? `attachment-${index}`,
        contentType: found.contentType,
        content: found.content,
      }
    },
  }
}
