import type { Directory, Handlers, Limit } from '@openagentemail/policy'
import type { agentOperations } from '@openagentemail/tool-schema'
import { type Access, createAccess } from './access/feature.ts'
import { exportHandlers } from './backup/mbox.ts'
import { type CatchAll, createCatchAll } from './catch-all/feature.ts'
import { catchAllAddress } from './catch-all/settings.ts'
import type { Context } from './context.ts'
import { createDelegations } from './delegations/feature.ts'
import { createDomains, type Doctor } from './domains/feature.ts'
import type { Feature } from './feature.ts'
import { identityHandlers } from './identities/handlers.ts'
import { createImport } from './import/feature.ts'
import { messageHandlers } from './messages/handlers.ts'
import { createNotifications } from './notifications/feature.ts'
import { createOverview } from './overview/feature.ts'
import { scheduleRetention } from './retention/retention.ts'
import { ruleHandlers } from './rules/handlers.ts'
import { guardOtherWaysOut } from './rules/other-ways-out.ts'
import { createSending } from './sending/feature.ts'
import type { Services } from './services.ts'
import { createTasks } from './tasks/feature.ts'
import { createWebhooks } from './webhooks/feature.ts'

export interface Features {
  handlers: Omit<Handlers<typeof agentOperations>, 'listAuditEvents'>
  limits: Record<string, Limit>
  isDelegated: Directory['isDelegated']
  access: Access
  catchAll: CatchAll
  doctor: Doctor
  importAtFirstStart(): Promise<void>
  start(): void
  close(): Promise<void>
}

export function createFeatures(context: Context, services: Services): Features {
  const tasks = createTasks(context, services)
  const catchAll = createCatchAll(context, services, tasks.ledger)
  const domains = createDomains(context, services, catchAll)
  const delegations = createDelegations(context, services)
  const notifications = createNotifications(context, services)
  const sending = createSending(context, services, {
    isDelegated: delegations.isDelegated,
    push: notifications.push,
  })
  const webhooks = createWebhooks(context, services)
  const access = createAccess(context, services)
  const overview = createOverview(context, services)
  const oldData = createImport(context, services, { catchAll, webhooks })
  scheduleRetention(context, services.contents)
  const all: Array<Feature<[]>> = [
    sending,
    catchAll,
    domains,
    tasks,
    delegations,
    notifications,
    webhooks,
    access,
  ]

  return {
    handlers: guardOtherWaysOut(context, services, {
      ...identityHandlers(context, services.directory, catchAllAddress(context.settings)),
      ...messageHandlers(context, services),
      ...exportHandlers(context, services.contents),
      ...sending.handlers,
      ...domains.handlers,
      ...tasks.handlers,
      ...delegations.handlers,
      ...notifications.handlers,
      ...webhooks.handlers,
      ...access.handlers,
      ...overview.handlers,
      ...oldData.handlers,
      ...ruleHandlers(context, services.rulebook),
    }),
    limits: Object.assign({}, ...all.map(({ limits }) => limits)),
    isDelegated: delegations.isDelegated,
    access,
    catchAll,
    doctor: domains.doctor,
    importAtFirstStart: oldData.atFirstStart,
    start() {
      for (const feature of all) feature.start?.()
    },
    async close() {
      await Promise.all(all.map((feature) => feature.close?.()))
    },
  }
}
