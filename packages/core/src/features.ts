import type { Directory, Handlers, Limit } from '@openagentemail/policy'
import type { agentOperations } from '@openagentemail/tool-schema'
import type { Context } from './context.ts'
import type { Feature } from './feature.ts'
import { identityHandlers } from './identities/handlers.ts'
import { messageHandlers } from './messages/handlers.ts'
import { scheduleRetention } from './retention/retention.ts'
import { createSending } from './sending/feature.ts'
import type { Services } from './services.ts'

export interface Features {
  handlers: Omit<Handlers<typeof agentOperations>, 'listAuditEvents'>
  limits: Record<string, Limit>
  isDelegated: Directory['isDelegated']
  start(): void
  close(): Promise<void>
}

export function createFeatures(context: Context, services: Services): Features {
  const sending = createSending(context, services)
  scheduleRetention(context, services.contents)
  const all: Array<Feature<[]>> = [sending]

  return {
    handlers: {
      ...identityHandlers(context, services.directory, context.settings.IMAP_USER?.toLowerCase()),
      ...messageHandlers(context, services),
      ...sending.handlers,
    },
    limits: Object.assign({}, ...all.map(({ limits }) => limits)),
    isDelegated: async () => false,
    start() {
      for (const feature of all) feature.start?.()
    },
    async close() {
      await Promise.all(all.map((feature) => feature.close?.()))
    },
  }
}
