import type { Webhook, WebhookAttempt } from '@openagentemail/tool-schema'
import type { VNode } from 'preact'
import { Badge, type Tone } from '../../components/notice.tsx'

export const PATH = '/ui/webhooks'

const OUTCOMES: Record<WebhookAttempt['outcome'], [Tone, string]> = {
  success: ['good', 'Delivered'],
  retryable: ['warn', 'Failed for now'],
  permanent: ['bad', 'Failed'],
  refused: ['bad', 'Address not allowed'],
  deferred: ['neutral', 'Held'],
  pending: ['neutral', 'Waiting'],
}

const WHY_DISABLED = {
  manual: 'Disabled',
  threshold: 'Disabled after failures',
  refused: 'Disabled: address not allowed',
}

export function State({ webhook: { state, disabledReason } }: { webhook: Webhook }): VNode {
  if (state === 'enabled') return <Badge tone="good">Enabled</Badge>
  if (state === 'unverified') return <Badge tone="warn">Unverified</Badge>
  const reason = disabledReason ?? 'manual'
  return <Badge tone={reason === 'manual' ? 'neutral' : 'bad'}>{WHY_DISABLED[reason]}</Badge>
}

export type Answer = Pick<WebhookAttempt, 'outcome' | 'status' | 'reason'>

export function Outcome({ of: { outcome, status, reason } }: { of: Answer }): VNode {
  const [tone, label] = OUTCOMES[outcome]
  return (
    <>
      <Badge tone={tone}>{label}</Badge>{' '}
      <span class="quiet">{status ? `HTTP ${status}` : reason?.replaceAll('_', ' ')}</span>
    </>
  )
}
