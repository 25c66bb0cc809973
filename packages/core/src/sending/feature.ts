import type { sendingOperations } from '@openagentemail/tool-schema'
import type { Context } from '../context.ts'
import type { Feature } from '../feature.ts'
import type { Services } from '../services.ts'
import { linkBounces } from './bounces.ts'
import { historyHandlers } from './history.ts'
import { createOutbox } from './outbox.ts'
import { createRelayJob } from './relay-job.ts'
import { sendMessageHandler } from './send.ts'

export function createSending(context: Context, services: Services): Feature<typeof sendingOperations> {
  const relay = createRelayJob(context, services.contents)
  const submit = createOutbox(context, services, relay.queue)
  linkBounces(context)
  return {
    handlers: {
      sendMessage: sendMessageHandler(services.directory, submit),
      ...historyHandlers(context, services.directory),
    },
    close: relay.close,
  }
}
