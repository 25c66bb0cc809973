import { ApiError, type TaskState } from '@openagentemail/tool-schema'
import type { EventRow, Lease, TaskRow } from './tables.ts'

// A task is read whole, so its history must stay a size that one answer can hold.
const MAX_HISTORY_SIZE = 16_000_000

/** One event, as the rules decide it. */
export interface Step
  extends Pick<EventRow, 'byRecipient' | 'state' | 'body'>,
    Partial<Pick<EventRow, 'result' | 'approval' | 'lease' | 'reminderKey'>> {
  /** The task's lease afterwards, if that changes. */
  nextLease?: Lease | null
}

/** Throws a refusal, or gives undefined when there is nothing to do. It may be asked again, so it is pure. */
export type Rule = (task: TaskRow, at: Date) => Step | undefined

export function isFinal(state: TaskState): boolean {
  return state === 'completed' || state === 'failed'
}

export function requireRoomInHistory({ historySize }: TaskRow): void {
  if (historySize < MAX_HISTORY_SIZE) return
  throw new ApiError(
    'task_history_full',
    `This task’s history is past ${MAX_HISTORY_SIZE} characters. Complete or fail it, and go on in a new task.`,
  )
}
