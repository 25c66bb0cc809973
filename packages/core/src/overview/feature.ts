import type { overviewOperations } from '@openagentemail/tool-schema'
import type { Context } from '../context.ts'
import type { Feature } from '../feature.ts'
import type { Services } from '../services.ts'

export interface Overview extends Feature<typeof overviewOperations> {}

export function createOverview(_context: Context, _services: Services): Overview {
  return { handlers: {} }
}
