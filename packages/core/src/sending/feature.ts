import type { Directory } from '@openagentemail/policy'
import type { draftOperations, sendingOperations } from '@openagentemail/tool-schema'
import type { Context } from '../context.ts'
import { createDrafts } from '../drafts/drafts.ts'
import { draftHandlers } from '../drafts/handlers.ts'
import { createDraftStore } from '../drafts/store.ts'
import type { Feature } from '../feature.ts'
import type { Push } from '../notifications/pushes.ts'
import type { Services } from '../services.ts'
import { linkBounces } from './bounces.ts'
import { historyHandlers } from './history.ts'
import { originalOpener } from './originals.ts'
import { createOutbox } from './outbox.ts'
import { createRelayJob } from './relay-job.ts'
import { sendMessageHandler } from './send.ts'
import { letterWriter } from './write.ts'

export function createSending(
  context: Context,
  services: Services,
  { isDelegated, push }: { isDelegated: Directory['isDelegated']; push: Push | undefined },
): Feature<[...typeof sendingOperations, ...typeof draftOperations]> {
  const relay = createRelayJob(context, services.contents)
  const submit = createOutbox(context, services, relay.queue)
  const write = letterWriter(context, services.work, originalOpener(context, services, isDelegated))
  const store = createDraftStore(context, services.contents, push)
  const drafts = createDrafts(context, services, store, submit)
  linkBounces(context)
  return {
    handlers: {
      sendMessage: sendMessageHandler(context, services, { write, submit, drafts }),
      ...historyHandlers(context, services, store),
      ...draftHandlers(context, services, store, drafts),
    },
    close: relay.close,
  }
}
