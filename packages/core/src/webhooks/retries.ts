import type { Settings } from '../settings.ts'
import type { Answer } from './post.ts'
import type { DeliveryRow, WebhookRow } from './tables.ts'

const HOUR_SEC = 3600
/** When each attempt falls, counted from the first. */
const SCHEDULE_SEC = [0, 5, 300, 1800, ...[2, 5, 10, 20, 34, 48, 72].map((hours) => hours * HOUR_SEC)]
const PING_ATTEMPTS = 3

export type Health = Pick<WebhookRow, 'state' | 'disabledReason' | 'consecutiveFailures' | 'restsUntil'>

/** When to try this event again, or null if that was its last attempt. */
export function retryTime(settings: Settings, tried: DeliveryRow, answer: Answer, now: Date): Date | null {
  const most = Math.min(
    settings.WEBHOOK_MAX_ATTEMPTS,
    tried.event.type === 'webhook.ping' ? PING_ATTEMPTS : SCHEDULE_SEC.length,
  )
  if (answer.outcome !== 'retryable' || tried.attempt >= most) return null
  const [last = 0, next = 0] = SCHEDULE_SEC.slice(tried.attempt - 1)
  const gapMs = (next - last) * 1000 * (0.9 + 0.2 * Math.random())
  return new Date(now.getTime() + (answer.retryAfterMs ?? gapMs))
}

/**
 * Each failure in a row rests the whole webhook three times as long. Otherwise ten mails during a receiver's
 * restart would be ten failures, and disable it.
 */
function restMs(failures: number): number {
  return Math.min(3 ** (failures - 1), HOUR_SEC) * 1000
}

/** What an answer changes about its webhook. */
export function healthAfter(
  { WEBHOOK_DISABLE_THRESHOLD: threshold }: Settings,
  { state, consecutiveFailures }: WebhookRow,
  { event }: DeliveryRow,
  { outcome, retryAfterMs = 0 }: Answer,
  now: Date,
): Partial<Health> {
  if (state === 'disabled') return {}
  if (outcome === 'success') return { state: 'enabled', consecutiveFailures: 0, restsUntil: null }
  if (outcome === 'refused') return { state: 'disabled', disabledReason: 'refused' }
  if (event.type === 'webhook.ping' && !(outcome === 'retryable' && state === 'enabled')) return {}
  const failures = consecutiveFailures + 1
  return {
    consecutiveFailures: failures,
    restsUntil: new Date(now.getTime() + Math.max(restMs(failures), retryAfterMs)),
    ...(threshold > 0 && failures >= threshold && { state: 'disabled', disabledReason: 'threshold' }),
  }
}
