import type { Task, TaskState } from '@openagentemail/tool-schema'
import type { VNode } from 'preact'
import { Badge, type Tone } from '../../components/notice.tsx'

export const PATH = '/ui/tasks'

export const STATES: Record<TaskState, { label: string; tone: Tone }> = {
  submitted: { label: 'Submitted', tone: 'neutral' },
  working: { label: 'Working', tone: 'accent' },
  'input-required': { label: 'Needs input', tone: 'warn' },
  completed: { label: 'Completed', tone: 'good' },
  failed: { label: 'Failed', tone: 'bad' },
}

export function StateBadge({ state }: { state: TaskState }): VNode {
  return <Badge tone={STATES[state].tone}>{STATES[state].label}</Badge>
}

/** A rejected approval is completed too, so its state alone would mislead. */
export function ApprovalBadge({ task: { approval, state, result } }: { task: Task }): VNode | null {
  if (!approval) return null
  if (state === 'failed') return <Badge tone="neutral">Expired</Badge>
  if (state !== 'completed') return <Badge tone="warn">To decide</Badge>
  const approved = (result as { decision: string }).decision === 'approved'
  return <Badge tone={approved ? 'good' : 'bad'}>{approved ? 'Approved' : 'Rejected'}</Badge>
}
