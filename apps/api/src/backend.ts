import type { Toolset } from '@openagentemail/mcp'
import type { Caller, Limiter, Runner } from '@openagentemail/policy'
import type { Operation } from '@openagentemail/tool-schema'

/** All that REST and MCP need of whatever does the work. */
export interface Backend {
  operations: readonly Operation[]
  domains: string[]
  maxBodyBytes: number
  /** Undefined for a token that is not valid. */
  authenticate(token: string): Promise<Caller | undefined>
  toolsFor(caller: Caller): Toolset
  run: Runner
  limit: Limiter
  /** Wake-ups that reach every replica. */
  publish(topic: string): Promise<void>
  subscribe(topic: string, listener: () => void): () => void
}
