import type { notificationOperations } from '@openagentemail/tool-schema'
import type { Context } from '../context.ts'
import type { Feature } from '../feature.ts'
import type { Services } from '../services.ts'

export interface Notifications extends Feature<typeof notificationOperations> {}

export function createNotifications(_context: Context, _services: Services): Notifications {
  return { handlers: {} }
}
