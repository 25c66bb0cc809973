import { createLimiter, type Limit, type Limiter } from '@openagentemail/policy'
import type { Context } from '../context.ts'
import type { Settings } from '../settings.ts'
import { createCounter, MINUTE_MS } from './counter.ts'

type NumberSetting = {
  [Name in keyof Settings]-?: Settings[Name] extends number ? Name : never
}[keyof Settings]

export function limitFrom(settings: Settings, setting: NumberSetting, windowMs: number = MINUTE_MS): Limit {
  return { max: windowMs && settings[setting], windowMs, setting }
}

/** `further` holds the buckets of features that limit their own operations. */
export function createRequestLimiter(context: Context, further: Record<string, Limit> = {}): Limiter {
  const { settings } = context
  const limits = {
    rest: limitFrom(settings, 'REST_RATE_PER_MIN'),
    read: limitFrom(settings, 'MCP_RATE_READ_PER_MIN'),
    write: limitFrom(settings, 'MCP_RATE_WRITE_PER_MIN'),
    preauth: limitFrom(settings, 'MCP_PREAUTH_RATE_PER_MIN'),
    oauth: limitFrom(settings, 'OAUTH_RATE_PER_MIN'),
    seen: limitFrom(settings, 'MARK_SEEN_RATE_LIMIT', settings.MARK_SEEN_RATE_WINDOW_MS),
  }
  return createLimiter({ ...limits, ...further }, createCounter(context))
}
