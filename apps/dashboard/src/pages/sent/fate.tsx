import type { RecipientFate, Sent } from '@openagentemail/tool-schema'
import type { VNode } from 'preact'
import { Badge, type Tone } from '../../components/notice.tsx'

type Status = RecipientFate['status']

/** Worst first. */
const FATES: Record<Status, [label: string, tone: Tone]> = {
  failed: ['Failed', 'bad'],
  bounced: ['Bounced', 'bad'],
  unknown: ['Outcome unknown', 'warn'],
  queued: ['Queued', 'neutral'],
  sent: ['Sent', 'good'],
}

export function worstFate({ recipients }: Sent): Status {
  const statuses = Object.keys(FATES) as Status[]
  return statuses.find((worst) => recipients.some(({ status }) => status === worst)) ?? 'sent'
}

export function Fate({ status }: { status: Status }): VNode {
  const [label, tone] = FATES[status]
  return <Badge tone={tone}>{label}</Badge>
}
