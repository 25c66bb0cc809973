import type { domainOperations } from '@openagentemail/tool-schema'
import type { CatchAll } from '../catch-all/feature.ts'
import type { Context } from '../context.ts'
import type { Feature } from '../feature.ts'
import type { Services } from '../services.ts'

export interface Domains extends Feature<typeof domainOperations> {}

export function createDomains(_context: Context, _services: Services, _catchAll: CatchAll): Domains {
  return { handlers: {} }
}
