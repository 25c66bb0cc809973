import type { webhookOperations } from '@openagentemail/tool-schema'
import type { Context } from '../context.ts'
import type { Feature } from '../feature.ts'
import type { Services } from '../services.ts'

export interface Webhooks extends Feature<typeof webhookOperations> {}

export function createWebhooks(_context: Context, _services: Services): Webhooks {
  return { handlers: {} }
}
