import { ApiError, type AuditEvent, type Operation } from '@openagentemail/tool-schema'
import type { CallOptions } from './call.ts'
import { type Caller, callerName } from './caller.ts'

export type AuditEntry = Omit<AuditEvent, 'ts'>

export interface Attempt {
  caller: Caller
  operation: Operation
  options: CallOptions
  address: string | undefined
  durationMs: number
  error?: unknown
}

export function outcomeOf(error: unknown): AuditEntry['outcome'] {
  if (!error) return 'ok'
  const status = error instanceof ApiError ? error.status : 500
  return status === 429 ? 'rate_limited' : status === 401 || status === 403 ? 'denied' : 'error'
}

/** Every change is recorded, and of reads only those refused, which keeps reading free of writes. */
export function auditEntry({
  caller,
  operation,
  options,
  address,
  durationMs,
  error,
}: Attempt): AuditEntry | null {
  const outcome = outcomeOf(error)
  if (operation.tier === 'read' && outcome !== 'denied' && outcome !== 'rate_limited') return null
  const grant = caller.kind === 'identity' ? caller.grant : undefined
  return {
    event: operation.name,
    outcome,
    actor: callerName(caller),
    address,
    error: error instanceof ApiError ? error.code : undefined,
    clientId: caller.kind === 'account' ? caller.clientId : grant?.clientId,
    grantId: grant?.id,
    tool: options.via === 'mcp' || options.via === 'stdio' ? operation.tool?.name : undefined,
    tier: operation.tier,
    durationMs: Math.round(durationMs),
    ip: options.ip,
  }
}
