import type { Handlers, Limit } from '@openagentemail/policy'
import type { Operation } from '@openagentemail/tool-schema'

/** What a feature gives the core. It registers its jobs and hooks on the context as it is created. */
export interface Feature<List extends readonly Operation[]> {
  handlers: Handlers<List>
  /** The buckets that its operations name in `limit`. */
  limits?: Record<string, Limit>
  /** Called once the core is ready. */
  start?(): void
  close?(): Promise<void>
}
