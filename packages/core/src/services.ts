import { type AttachmentReader, createAttachmentReader } from '@openagentemail/attachments'
import { getTableName } from 'drizzle-orm'
import type { Context } from './context.ts'
import { drafts } from './drafts/tables.ts'
import { createDirectory, type IdentityDirectory } from './identities/directory.ts'
import { type Contents, createContents } from './messages/contents.ts'
import { createDelivery, type Delivery } from './messages/delivery.ts'
import { MailWork } from './messages/mail-work.ts'
import { createReader, type Reader } from './messages/reader.ts'
import { messages } from './messages/tables.ts'
import { createWaitRoom, type WaitRoom } from './messages/wait-room.ts'
import { createRulebook, type Rulebook } from './rules/rulebook.ts'
import { indexWhenIdle } from './search/backlog.ts'
import { createIndexer, type Indexer } from './search/indexer.ts'
import { sends } from './sending/tables.ts'
import { sentMessages } from './threads/tables.ts'

/** The parts of identities and mail that other features build on. */
export interface Services {
  directory: IdentityDirectory
  work: MailWork
  contents: Contents
  delivery: Delivery
  reader: Reader
  waitRoom: WaitRoom
  rulebook: Rulebook
  indexer: Indexer
  attachments: AttachmentReader
  close(): Promise<void>
}

export function createServices(context: Context): Services {
  const work = new MailWork(context.db.shared)
  const contents = createContents(context, [messages, sentMessages, sends, drafts].map(getTableName))
  const indexer = createIndexer(context, contents, work)
  const waitRoom = createWaitRoom(context)
  const stopIndexing = indexWhenIdle(context, indexer, waitRoom)
  const attachments = createAttachmentReader()
  return {
    directory: createDirectory(context),
    work,
    contents,
    delivery: createDelivery(context, contents, work),
    reader: createReader(context, contents),
    waitRoom,
    rulebook: createRulebook(context),
    indexer,
    attachments,
    async close() {
      await Promise.all([stopIndexing(), attachments.close()])
      await work.close()
    },
  }
}
