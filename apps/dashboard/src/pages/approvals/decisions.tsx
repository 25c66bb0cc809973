import { ApiError, type SendResult, type WholeDraft } from '@openagentemail/tool-schema'
import type { VNode } from 'preact'
import { useState } from 'preact/hooks'
import { FormDialog } from '../../components/dialog.tsx'
import { optionalText } from '../../components/form.tsx'
import { Problem } from '../../components/notice.tsx'
import { useAction } from '../../data/use-action.ts'
import { useSession } from '../../shell/session.ts'
import { EditDialog } from './edit.tsx'

interface DecisionsProps {
  draft: WholeDraft
  onDecided(): void
  onChanged(result: SendResult): Promise<void>
  /** The mail is no longer the one on show. */
  onStale(): void
}

export function Decisions({ draft, onDecided, onChanged, onStale }: DecisionsProps): VNode {
  const { client, can } = useSession()
  const { id, revision, status } = draft
  const [asking, setAsking] = useState<'Edit' | 'Reject' | 'Discard'>()
  const onClose = (): void => setAsking(undefined)
  const isHeld = status === 'held'
  const mayReject = can('admin') && (isHeld || status === 'scheduled')

  const go = useAction(async () => {
    try {
      if (isHeld) await client.approveDraft({ id, revision }).then(onDecided)
      else await client.updateDraft({ id, revision, action: 'send', sendAt: 'now' }).then(onChanged)
    } catch (error) {
      if (error instanceof ApiError && error.code === 'draft_changed') onStale()
      else throw error
    }
  })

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
      {asking === 'Edit' && <EditDialog draft={draft} onDone={onChanged} onClose={onClose} />}
      {asking === 'Reject' && (
        <FormDialog
          title="Reject this mail?"
          submit="Reject"
          danger
          onSubmit={(fields) =>
            client.rejectDraft({ id, reason: optionalText(fields, 'reason') }).then(onDecided)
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
          onSubmit={() => client.updateDraft({ id, revision, action: 'discard' }).then(onDecided)}
          onClose={onClose}
        >
          <p>Its text and files are deleted for good.</p>
        </FormDialog>
      )}
    </>
  )
}
