import type { taskOperations } from '@openagentemail/tool-schema'
import type { Context } from '../context.ts'
import type { Feature } from '../feature.ts'
import type { Services } from '../services.ts'

export interface Tasks extends Feature<typeof taskOperations> {}

export function createTasks(_context: Context, _services: Services): Tasks {
  return { handlers: {} }
}
