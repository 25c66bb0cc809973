import type { Task, TaskApproval } from '@openagentemail/tool-schema'
import type { VNode } from 'preact'
import { useState } from 'preact/hooks'
import { Snippet } from '../../components/copy.tsx'
import { FormDialog } from '../../components/dialog.tsx'
import { Facts } from '../../components/facts.tsx'
import { Time } from '../../components/time.tsx'
import { useSession } from '../../shell/session.ts'

const VERBS = { approved: 'Approve', rejected: 'Reject' } as const
type Decision = keyof typeof VERBS

/** Escapes the characters that are unseen or reorder text, with which an action could look like another. */
export function exactJson(value: unknown): string {
  return JSON.stringify(value, null, 2).replace(
    /(?![ \n])[\p{C}\p{Z}\p{Default_Ignorable_Code_Point}]/gu,
    (hidden) => hidden.replace(/./gs, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`),
  )
}

interface ApprovalProps {
  task: Task
  approval: TaskApproval
  onDecided(): Promise<void>
}

export function Approval({ task, approval, onDecided }: ApprovalProps): VNode {
  const { client, can, address } = useSession()
  const [chosen, setChosen] = useState<Decision>()
  const { action, digest, reviewer, expiresAt } = approval
  const isOpen = task.state === 'input-required'
  const onClose = (): void => setChosen(undefined)
  const decide = (decision: Decision): Promise<void> =>
    client.decideTask({ id: task.id, decision, from: reviewer }).then(onDecided).then(onClose)

  return (
    <section class="stack" aria-label="Approval">
      <h2>The action</h2>
      <Snippet text={exactJson(action)} what="action" />
      <Facts of={{ Digest: <code>{digest}</code>, Expires: isOpen && <Time at={expiresAt} exact /> }} />
      {isOpen && (can('admin') || address === reviewer) && (
        <div class="row">
          <button type="button" class="primary" onClick={() => setChosen('approved')}>
            Approve
          </button>
          <button type="button" onClick={() => setChosen('rejected')}>
            Reject
          </button>
        </div>
      )}
      {chosen && (
        <FormDialog
          title={`${VERBS[chosen]} this action?`}
          submit={VERBS[chosen]}
          danger={chosen === 'rejected'}
          onSubmit={() => decide(chosen)}
          onClose={onClose}
        >
          <p>
            The decision is final. It is recorded for {reviewer}, and {task.from} is told at once.
          </p>
        </FormDialog>
      )}
    </section>
  )
}
