import type { VNode } from 'preact'
import { Badge } from '../../components/notice.tsx'
import { PagedList } from '../../components/paged-list.tsx'
import { Time } from '../../components/time.tsx'
import { useArrivals } from '../../data/use-arrivals.ts'
import { usePaged } from '../../data/use-paged.ts'
import { senderName } from '../../mail/header-text.ts'
import { href } from '../../shell/router.ts'
import { useSession } from '../../shell/session.ts'

interface ThreadProps {
  address: string
  threadId: string
  /** The id of the message that is shown in full. */
  open: string
}

export function Thread({ address, threadId, open }: ThreadProps): VNode | null {
  const { client } = useSession()
  const list = usePaged(
    async (cursor) => {
      const { messages, nextCursor } = await client.readThread({ address, threadId, cursor })
      return { items: messages, nextCursor }
    },
    ({ id }) => id,
    [threadId],
  )
  useArrivals(list.reload, address)
  if (!list.error && (list.items?.length ?? 0) < 2) return null
  const linkTo = (id: string): string =>
    href('/ui', { ...Object.fromEntries(new URLSearchParams(location.search)), id })
  return (
    <section class="thread stack tight" aria-label="Conversation">
      <h2>Conversation</h2>
      <PagedList list={list} empty={null}>
        {(messages) => (
          <ul class="lines">
            {messages.map(({ id, direction, from, to, date, replyText, attachments }) => (
              <li key={id} class="stack">
                <div class="row">
                  <a class="clip" href={direction === 'sent' ? href('/ui/sent', { id }) : linkTo(id)}>
                    {direction === 'sent' ? `To ${to}` : senderName(from)}
                  </a>
                  <span class="grow">{direction === 'sent' && <Badge tone="neutral">Sent</Badge>}</span>
                  <Time at={date} />
                </div>
                {id === open ? <p class="quiet">The message above.</p> : <p class="prose">{replyText}</p>}
                {attachments.length > 0 && (
                  <small class="quiet">{attachments.map(({ filename }) => filename).join(', ')}</small>
                )}
              </li>
            ))}
          </ul>
        )}
      </PagedList>
    </section>
  )
}
