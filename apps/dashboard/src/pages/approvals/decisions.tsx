import type { SendResult, WholeDraft } from '@openagentemail/tool-schema'
import type { VNode } from 'preact'
import { useState } from 'preact/hooks'
import { FormDialog } from '../../components/dialog.tsx'
import { optionalText } from '../../components/form.tsx'
import { Problem } from '../../components/notice.tsx'
import { useAction } from '../../data/use-action.ts'
import { navigate } from '../../shell/router.ts'
import { useSession } from '../../shell/session.ts'
import { EditDialog } from './edit.tsx'
import { placeOf } from './statuses.ts'

interface DecisionsProps {
  draft: WholeDraft
  onDone(result: SendResult): Promise<void>
}

export function Decisions({ draft, onDone }: DecisionsProps): VNode {
  const { client, can } = useSession()
  const { id, revision, status } = draft
  const [asking, setAsking] = useState<'Edit' | 'Reject' | 'Discard'>()
  const onClose = (): void => setAsking(undefined)
  const isHeld = status === 'held'
  const mayReject = can('admin') && (isHeld || status === 'scheduled')

  /** Goes where the mail went: to Sent, or to another tab. */
  async function follow(result: SendResult): Promise<void> {
    await onDone(result)
    if (result.status !== status) navigate(placeOf(result))
  }
  const go = useAction(() =>
    isHeld
      ? client.approveDraft({ id, revision }).then(onDone)
      : client.updateDraft({ id, revision, action: 'send', sendAt: 'now' }).then(follow),
  )

  return (
    <>
      {(['Edit', mayReject ? 'Reject' : 'Discard'] as const).map((verb) => (
        <button key={verb} type="button" onClick={() => setAsking(verb)}>
          {verb}
        </button>
      ))}
      {(can('admin') || !isHeld) && (
        <button type="button" class="primary" disabled={go.busy} onClick={() => go.run()}>
          {isHeld ? 'Approve' : 'Send now'}
        </button>
      )}
      <Problem error={go.error} />
      {asking === 'Edit' && <EditDialog draft={draft} onDone={follow} onClose={onClose} />}
      {asking === 'Reject' && (
        <FormDialog
          title="Reject this mail?"
          submit="Reject"
          danger
          onSubmit={(fields) =>
            client.rejectDraft({ id, reason: optionalText(fields, 'reason') }).then(onDone)
          }
          onClose={onClose}
        >
          <label>
            Reason, which the agent is told
            <textarea name="reason" rows={3} maxLength={1000} />
          </label>
        </FormDialog>
      )}
      {asking === 'Discard' && (
        <FormDialog
          title="Discard this mail?"
          submit="Discard"
          danger
          onSubmit={() => client.updateDraft({ id, revision, action: 'discard' }).then(onDone)}
          onClose={onClose}
        >
          <p>Its text and files are deleted for good.</p>
        </FormDialog>
      )}
    </>
  )
}
