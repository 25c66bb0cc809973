import { randomUUID } from 'node:crypto'
import type { Operation } from '@openagentemail/tool-schema'
import type { Logger } from '../log.ts'

export type Outcome = 'ok' | 'timeout' | 'cancelled' | 'denied' | 'rate_limited' | 'refused' | 'error'

/** What is known of one request or mail. Every text but `id` and `ip` is ours, and never the caller's. */
export interface Trace {
  id: string
  started: number
  interface: 'rest' | 'stdio' | 'mcp' | 'http' | 'smtp'
  /** An operation's name, or else a route. */
  operation: string
  /** It changes nothing, so its success is not worth a line at the default level. */
  reads: boolean
  ip?: string
  /** A caller's key, which is no secret. */
  caller?: string
  refusal?: { code: string; status: number }
}

/** Counts and logs a request that has ended. `status` is HTTP's, or SMTP's. */
export type Report = (trace: Trace, outcome: Outcome, status: number) => void
export type Measure = (trace: Trace, outcome: Outcome, seconds: number) => void

export function startTrace(via: Trace['interface'], operation: string, id: string = randomUUID()): Trace {
  return { id, started: performance.now(), interface: via, operation, reads: false }
}

export function nameTrace(trace: Trace, { name, tier }: Operation, via: Trace['interface']): void {
  trace.interface = via
  trace.operation = name
  trace.reads = tier === 'read'
}

function levelOf({ reads }: Trace, outcome: Outcome): 'debug' | 'info' | 'warn' {
  if (outcome === 'error') return 'warn'
  return reads && (outcome === 'ok' || outcome === 'timeout' || outcome === 'cancelled') ? 'debug' : 'info'
}

export function createReport(log: Logger, measure?: Measure): Report {
  const logged = {
    debug: log.isLevelEnabled('debug'),
    info: log.isLevelEnabled('info'),
    warn: log.isLevelEnabled('warn'),
  }

  return (trace, outcome, status) => {
    const ms = performance.now() - trace.started
    measure?.(trace, outcome, ms / 1000)
    const level = levelOf(trace, outcome)
    if (!logged[level]) return
    log[level](
      {
        requestId: trace.id,
        interface: trace.interface,
        operation: trace.operation,
        outcome,
        status,
        error: trace.refusal?.code,
        ms: Math.round(ms * 10) / 10,
        caller: trace.caller,
        ip: trace.ip,
      },
      'A request ended.',
    )
  }
}
