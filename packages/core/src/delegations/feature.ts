import type { delegationOperations } from '@openagentemail/tool-schema'
import type { Context } from '../context.ts'
import type { Feature } from '../feature.ts'
import type { Services } from '../services.ts'

export interface Delegations extends Feature<typeof delegationOperations> {
  isDelegated: import('@openagentemail/policy').Directory['isDelegated']
}

export function createDelegations(_context: Context, _services: Services): Delegations {
  return { handlers: {}, isDelegated: async () => false }
}
