import { ApiError, webhookOperations } from '@openagentemail/tool-schema'
import { eq } from 'drizzle-orm'
import type { Context } from '../context.ts'
import type { Feature } from '../feature.ts'
import { limitFrom } from '../limits/limiter.ts'
import type { Services } from '../services.ts'
import { createWebhookHandler } from './create.ts'
import { deliveryHandlers, pruneLog } from './delivery-log.ts'
import { createDispatcher, type Dispatcher } from './dispatcher.ts'
import { raiseEvents, WEBHOOKS_TOPIC } from './events.ts'
import { managementHandlers, removeWebhooks } from './manage.ts'
import { webhooks } from './tables.ts'

const HOUR_MS = 3_600_000

export interface Webhooks extends Feature<typeof webhookOperations>, Pick<Dispatcher, 'release'> {}

async function switchedOff(): Promise<never> {
  throw new ApiError('webhooks_disabled', 'The owner has turned webhooks off (WEBHOOKS_ENABLED).')
}

export function createWebhooks(context: Context, _services: Services): Webhooks {
  const { db, settings, hooks, jobs } = context
  const dispatcher = createDispatcher(context)
  hooks.identityRemoved.push(async ({ id }) => {
    // Creation holds the same lock, so none slips in behind this.
    await db.lock(WEBHOOKS_TOPIC)
    await removeWebhooks(context, dispatcher, eq(webhooks.identityId, id))
  })
  jobs.every('prune-webhook-log', HOUR_MS, () => pruneLog(context))

  if (!settings.WEBHOOKS_ENABLED) {
    const refusals = Object.fromEntries(webhookOperations.map(({ name }) => [name, switchedOff]))
    return {
      handlers: refusals as Record<keyof Webhooks['handlers'], typeof switchedOff>,
      release: dispatcher.release,
    }
  }

  raiseEvents(context, dispatcher)
  return {
    release: dispatcher.release,
    handlers: {
      createWebhook: createWebhookHandler(context, dispatcher),
      ...managementHandlers(context, dispatcher),
      ...deliveryHandlers(context, dispatcher),
    },
    limits: {
      'webhook-read': limitFrom(settings, 'WEBHOOK_RATE_READ_PER_MIN'),
      'webhook-write': limitFrom(settings, 'WEBHOOK_RATE_CREATE_PER_MIN'),
      'webhook-test': limitFrom(settings, 'WEBHOOK_RATE_TEST_PER_MIN'),
      'webhook-rotate': limitFrom(settings, 'WEBHOOK_RATE_TEST_PER_MIN'),
    },
  }
}
