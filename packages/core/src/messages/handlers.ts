import type { Handlers } from '@openagentemail/policy'
import type { messageOperations } from '@openagentemail/tool-schema'
import type { Context } from '../context.ts'
import type { Services } from '../services.ts'
import { readThreadHandler } from '../threads/read-thread.ts'
import { findSent } from '../threads/sent.ts'
import { fileHandlers } from './files.ts'
import { labelMessageHandler } from './labels.ts'
import { listMessagesHandler } from './list.ts'
import { messageNamed, noSuchMessage } from './reader.ts'
import { deleteMessageHandler } from './remove.ts'
import { messages } from './tables.ts'
import { waitForMessageHandler } from './wait.ts'

export function messageHandlers(context: Context, services: Services): Handlers<typeof messageOperations> {
  const { reader, contents, waitRoom, indexer } = services
  return {
    ...fileHandlers(context, services),
    listMessages: listMessagesHandler(context, indexer),
    waitForMessage: waitForMessageHandler(context, waitRoom, reader),
    readThread: readThreadHandler(context, contents),
    labelMessage: labelMessageHandler(context),
    deleteMessage: deleteMessageHandler(context, services),

    async readMessage({ id, uidValidity }, call) {
      const sent = await findSent(context, call, id)
      if (!sent) return reader.read(call.mailbox, id, uidValidity)
      const { from, to, subject, date, source, threadId, contentId } = sent
      return { id, from, to, subject, date, source, threadId, ...(await contents.body(contentId)) }
    },

    async markSeen({ id, seen }, { mailbox }) {
      const changed = await context.db.orm
        .update(messages)
        .set({ seen })
        .where(messageNamed(mailbox, id))
        .returning({ id: messages.id })
      if (changed.length === 0) throw noSuchMessage(mailbox)
      return { id, seen }
    },
  }
}
