import { ApiError, type Operation } from '@openagentemail/tool-schema'
import type { CallOptions } from './call.ts'
import type { Caller } from './caller.ts'

export interface Limit {
  /** 0 turns the limit off. */
  max: number
  windowMs: number
  /** The setting that changes it, named in a refusal. */
  setting: string
}

export interface Counter {
  /** Counts one more in the key's current window, starting a window if none is open. */
  add(key: string, windowMs: number): Promise<{ count: number; resetsInMs: number }>
}

/** Counts one call against a bucket's limit, and throws `rate_limited` past it. */
export type Limiter = (bucket: string, key: string) => Promise<void>

export function createLimiter(limits: Readonly<Record<string, Limit>>, counter: Counter): Limiter {
  return async (bucket, key) => {
    const limit = limits[bucket]
    if (!limit?.max) return
    const { count, resetsInMs } = await counter.add(`${bucket} ${key}`, limit.windowMs)
    if (count <= limit.max) return
    const retryAfterSec = Math.max(1, Math.ceil(resetsInMs / 1000))
    throw new ApiError(
      'rate_limited',
      `Over ${limit.max} calls in ${limit.windowMs / 1000} s (${limit.setting}). Try again in ${retryAfterSec} s.`,
      { bucket, limit: limit.max, retryAfterSec },
    )
  }
}

function interfaceBucket(caller: Caller, { tier }: Operation, via: CallOptions['via']): string | undefined {
  if (via !== 'mcp') return 'rest'
  if (caller.kind === 'admin') return undefined
  return tier === 'read' ? 'read' : 'write'
}

export async function requireWithinLimits(
  limiter: Limiter,
  caller: Caller,
  operation: Operation,
  via: CallOptions['via'],
): Promise<void> {
  if (via === 'library') return
  const bucket = interfaceBucket(caller, operation, via)
  if (bucket) await limiter(bucket, caller.key)
  if (operation.limit) await limiter(operation.limit, caller.key)
}
