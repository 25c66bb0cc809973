import type { Notification, NotificationLevel } from '@openagentemail/tool-schema'
import type { VNode } from 'preact'
import { Badge } from '../../components/notice.tsx'
import { Time } from '../../components/time.tsx'

export function levelOf({ priority }: Notification): NotificationLevel {
  if (priority === 3) return 'normal'
  return priority > 3 ? 'urgent' : 'low'
}

export function Note({ note }: { note: Notification }): VNode {
  return (
    <>
      <div class="row">
        <strong class="grow">{note.title}</strong>
        {levelOf(note) === 'urgent' && <Badge tone="bad">Urgent</Badge>}
        <Time at={new Date(note.time * 1000).toISOString()} />
      </div>
      <p class="prose">{note.message}</p>
      <small class="quiet">{[`From ${note.from ?? 'this server'}`, ...note.tags].join(' · ')}</small>
    </>
  )
}
