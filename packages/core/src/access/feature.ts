import type { accessOperations } from '@openagentemail/tool-schema'
import type { Context } from '../context.ts'
import type { Feature } from '../feature.ts'
import type { Services } from '../services.ts'

export interface Access extends Feature<typeof accessOperations> {}

export function createAccess(_context: Context, _services: Services): Access {
  return { handlers: {} }
}
