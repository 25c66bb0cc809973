import type { Message } from '@openagentemail/client'
import type { VNode } from 'preact'
import { useState } from 'preact/hooks'
import { FormDialog } from '../../components/dialog.tsx'
import { Problem } from '../../components/notice.tsx'
import { useAction } from '../../data/use-action.ts'
import { useKeys } from '../../data/use-keys.ts'
import { ANSWERS, type Answer, Compose } from '../../mail/compose.tsx'
import { useSession } from '../../shell/session.ts'

export interface ActionsProps {
  address: string
  /** Undefined when the mail is not in the part of the list that is loaded. */
  seen: boolean | undefined
  onSeen(seen: boolean): void
  onDeleted(): void
}

export function Actions({
  message,
  address,
  seen,
  onSeen,
  onDeleted,
}: ActionsProps & { message: Message }): VNode {
  const { client, can } = useSession()
  const { id } = message
  const [task, setTask] = useState<Answer | 'delete'>()
  const onClose = (): void => setTask(undefined)
  const mark = useAction(async () => onSeen((await client.markSeen({ address, id, seen: !seen })).seen))
  const answers = (Object.keys(ANSWERS) as Answer[]).map((action) => ({
    ...ANSWERS[action],
    run: () => setTask(action),
  }))
  const changes = [
    { title: seen ? 'Mark unread' : 'Mark read', key: 'u', run: () => mark.run() },
    { title: 'Delete', key: '#', run: () => setTask('delete') },
  ]
  const offered = [...(can('messages:send') ? answers : []), ...(can('messages:write') ? changes : [])]
  useKeys(Object.fromEntries(offered.map(({ key, run }) => [key, run])))

  return (
    <div class="row wrap">
      {offered.map(({ title, key, run }) => (
        <button key={key} type="button" title={`Shortcut: ${key}`} onClick={run}>
          {title}
        </button>
      ))}
      <Problem error={mark.error} />
      {task === 'delete' && (
        <FormDialog
          title="Delete this message?"
          submit="Delete"
          danger
          onSubmit={() => client.deleteMessage({ address, id }).then(onDeleted)}
          onClose={onClose}
        >
          <p>It is deleted for good, with its attachments.</p>
        </FormDialog>
      )}
      {task && task !== 'delete' && (
        <Compose from={address} original={{ address, message, action: task }} onClose={onClose} />
      )}
    </div>
  )
}
