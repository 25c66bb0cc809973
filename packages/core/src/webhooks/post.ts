import { FetchError } from '@openagentemail/net/fetch'
import type { Context } from '../context.ts'
import { payloadOf, scoped } from './payload.ts'
import { signatureHeader } from './signature.ts'
import type { DeliveryRow, WebhookRow } from './tables.ts'
import { allowsPrivateTargets } from './target.ts'

const LONGEST_RETRY_AFTER_SEC = 3600

export interface Answer {
  outcome: 'success' | 'retryable' | 'permanent' | 'refused'
  status: number | null
  reason: string | null
  retryAfterMs?: number
}

function judge(status: number, headers: Headers): Answer {
  if (status >= 200 && status < 300) return { outcome: 'success', status, reason: null }
  const wanted = status === 429 ? Number(headers.get('retry-after')) : 0
  const redirect = status >= 300 && status < 400 ? ' Redirects are not followed.' : ''
  return {
    outcome: status === 408 || status === 429 || status >= 500 ? 'retryable' : 'permanent',
    status,
    reason: `The receiver answered ${status}.${redirect}`,
    retryAfterMs: wanted >= 1 && wanted <= LONGEST_RETRY_AFTER_SEC ? wanted * 1000 : undefined,
  }
}

/** Makes one attempt, and says what came of it. */
export async function post(
  context: Context,
  webhook: WebhookRow,
  { id, event }: DeliveryRow,
): Promise<Answer> {
  const { guard, settings } = context
  const body = payloadOf(context, scoped(event, webhook))
  try {
    const { status, headers } = await guard.fetch(webhook.url, {
      method: 'POST',
      body,
      headers: {
        'Content-Type': 'application/json',
        'User-Agent': 'openagentemail-webhooks/1',
        'X-OAE-Event': event.type,
        'X-OAE-Delivery': id,
        'X-OAE-Signature': signatureHeader(context, webhook, body),
      },
      allowPrivate: webhook.privateTargetGranted && allowsPrivateTargets(settings),
      timeoutMs: settings.WEBHOOK_DELIVERY_TIMEOUT_MS,
      maxBytes: settings.WEBHOOK_RESPONSE_MAX_BYTES,
      truncate: true,
    })
    return judge(status, headers)
  } catch (error) {
    if (!(error instanceof FetchError)) throw error
    const outcome = error.reason === 'forbidden_address' ? 'refused' : 'retryable'
    return { outcome, status: null, reason: error.message }
  }
}
