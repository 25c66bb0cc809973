import type { Context } from '../context.ts'
import type { Feature } from '../feature.ts'
import type { Services } from '../services.ts'

export interface CatchAll extends Feature<[]> {}

export function createCatchAll(_context: Context, _services: Services): CatchAll {
  return { handlers: {} }
}
