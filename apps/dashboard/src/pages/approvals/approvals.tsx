import type { VNode } from 'preact'
import { Empty } from '../../components/empty.tsx'
import { Badge } from '../../components/notice.tsx'
import { Tabs } from '../../components/tabs.tsx'
import { useArrivals } from '../../data/use-arrivals.ts'
import { useLoad } from '../../data/use-load.ts'
import { PAGE_SIZE, usePaged } from '../../data/use-paged.ts'
import { usePolling } from '../../data/use-polling.ts'
import { subjectOf } from '../../mail/header-text.ts'
import { MailSplit } from '../../mail/split.tsx'
import { href, navigate } from '../../shell/router.ts'
import { useSession } from '../../shell/session.ts'
import type { Page, PageProps } from '../page.ts'
import { DraftReader } from './draft-reader.tsx'
import { STATUSES } from './statuses.ts'

const LISTED = Object.keys(STATUSES) as Array<keyof typeof STATUSES>
const PATH = '/ui/approvals'

/** A newly held mail makes an event, but an agent's edit or discard makes none. */
function useDraftChanges(refresh: () => Promise<unknown>): void {
  useArrivals(refresh)
  usePolling(refresh)
}

function HeldCount(): VNode | null {
  const { client } = useSession()
  const { value, reload } = useLoad(() => client.listDrafts({ status: 'held', limit: PAGE_SIZE }), [])
  useDraftChanges(reload)
  if (!value?.drafts.length) return null
  return <Badge tone="warn">{`${value.drafts.length}${value.nextCursor ? '+' : ''}`}</Badge>
}

function Approvals({ query }: PageProps): VNode {
  const { client } = useSession()
  const id = query.get('id') ?? undefined
  const status = LISTED.find((listed) => listed === query.get('status')) ?? 'held'
  const list = usePaged(
    async (cursor) => {
      const { drafts, nextCursor } = await client.listDrafts({ status, cursor, limit: PAGE_SIZE })
      return { items: drafts, nextCursor }
    },
    (draft) => draft.id,
    [status],
  )
  useDraftChanges(list.reload)
  const closed = href(PATH, { status })

  return (
    <MailSplit
      title="Approvals"
      filters={
        <Tabs
          names={LISTED.map((listed) => STATUSES[listed].tab)}
          current={STATUSES[status].tab}
          onChange={(tab) =>
            navigate(href(PATH, { status: LISTED.find((one) => STATUSES[one].tab === tab) }))
          }
        />
      }
      from={undefined}
      list={list}
      row={(draft) => ({
        href: href(PATH, { status, id: draft.id }),
        who: `To ${[...draft.to, ...draft.cc, ...draft.bcc].join(', ')}`,
        at: draft.sendAt ?? draft.updatedAt,
        subject: subjectOf(draft),
        detail: `from ${draft.from}`,
      })}
      empty={
        <Empty title={STATUSES[status].none}>
          {status === 'held' && <p>Mail waits here when an identity’s rules ask for the owner’s approval.</p>}
        </Empty>
      }
      closed={closed}
      open={id}
    >
      {id && (
        <DraftReader
          key={status}
          id={id}
          latest={list.items?.find((draft) => draft.id === id)?.revision}
          closed={closed}
        />
      )}
    </MailSplit>
  )
}

export const approvalsPage: Page = {
  path: PATH,
  title: 'Approvals',
  icon: 'M12 3l8 3v6c0 4.5-3.5 8-8 9-4.5-1-8-4.5-8-9V6zM8.5 12l2.5 2.5 4.5-5',
  needs: 'messages:send',
  View: Approvals,
  Count: HeldCount,
}
