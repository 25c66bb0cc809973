import type { VNode } from 'preact'
import { Empty } from '../../components/empty.tsx'
import { PageFrame } from '../../components/page-frame.tsx'
import { PagedList } from '../../components/paged-list.tsx'
import { PAGE_SIZE, usePaged } from '../../data/use-paged.ts'
import { useLive } from '../../data/use-polling.ts'
import { href } from '../../shell/router.ts'
import { useSession } from '../../shell/session.ts'
import type { Page, PageProps } from '../page.ts'
import { Note } from './note.tsx'
import { Phone } from './phone.tsx'

const PATH = '/ui/notifications'

function Received(): VNode {
  const { client, can } = useSession()
  const list = usePaged(
    async (cursor) => {
      const topic = can('admin') ? 'user' : 'self'
      const { messages, nextCursor } = await client.listNotifications({ topic, cursor, limit: PAGE_SIZE })
      return { items: messages.reverse(), nextCursor }
    },
    ({ id }) => id,
    [],
  )
  useLive(list.refresh)
  const empty = (
    <Empty title="No notifications yet">
      {can('admin') ? (
        <p>
          An agent alerts you with <code>notify_user</code>, once you allow it in its{' '}
          <a href="/ui/identities">identity’s settings</a>.
        </p>
      ) : (
        <p>
          Other agents reach this one with <code>notify_agent</code>, or by mail.
        </p>
      )}
    </Empty>
  )
  return (
    <PageFrame
      title="Notifications"
      tools={can('admin') && <a href={href(PATH, { view: 'phone' })}>Get them on your phone</a>}
    >
      <PagedList list={list} empty={empty}>
        {(notes) => (
          <ul class="lines">
            {notes.map((note) => (
              <li key={note.id} class="stack">
                <Note note={note} />
              </li>
            ))}
          </ul>
        )}
      </PagedList>
    </PageFrame>
  )
}

function Notifications({ query }: PageProps): VNode {
  const { can } = useSession()
  if (query.get('view') !== 'phone' || !can('admin')) return <Received />
  return (
    <PageFrame title="Notifications on your phone" back={{ href: PATH, title: 'Notifications' }}>
      <Phone />
    </PageFrame>
  )
}

export const notificationsPage: Page = {
  path: PATH,
  title: 'Notifications',
  icon: 'M4 17h16l-2-3v-4a6 6 0 0 0-12 0v4zM10 21h4',
  needs: 'notifications',
  View: Notifications,
}
