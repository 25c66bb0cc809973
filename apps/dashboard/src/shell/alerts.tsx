import type { Notification } from '@openagentemail/tool-schema'
import type { VNode } from 'preact'
import { useState } from 'preact/hooks'
import { useStream } from '../data/use-stream.ts'
import { levelOf, Note } from '../pages/notifications/note.tsx'
import { useSession } from './session.ts'
import './alerts.css'

/** Holds the owner's stream, and shows the newest alert on any page until it is dismissed. */
export function Alerts(): VNode {
  const { listeners } = useSession()
  const [unseen, setUnseen] = useState<{ newest: Notification; earlier: number }>()
  useStream((event) => {
    for (const listener of listeners) listener(event)
    if (event.type === 'notification' && levelOf(event.data) !== 'low')
      setUnseen((old) => ({ newest: event.data, earlier: old ? old.earlier + 1 : 0 }))
  })
  const dismiss = (): void => setUnseen(undefined)
  return (
    <div role="status" aria-label="Alerts">
      {unseen && (
        <div class="alert stack">
          <Note note={unseen.newest} />
          <div class="row">
            <a class="grow" href="/ui/notifications" onClick={dismiss}>
              {unseen.earlier > 0 ? `See this and ${unseen.earlier} more` : 'See all'}
            </a>
            {unseen.newest.tags?.includes('approval') && (
              <a class="button" href="/ui/approvals" onClick={dismiss}>
                Review
              </a>
            )}
            <button type="button" onClick={dismiss}>
              Dismiss
            </button>
          </div>
        </div>
      )}
    </div>
  )
}
