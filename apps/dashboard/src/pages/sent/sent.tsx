import type { VNode } from 'preact'
import { useEffect } from 'preact/hooks'
import { AddressInput } from '../../components/address-input.tsx'
import { Empty } from '../../components/empty.tsx'
import { PAGE_SIZE, usePaged } from '../../data/use-paged.ts'
import { subjectOf } from '../../mail/header-text.ts'
import { MailSplit } from '../../mail/split.tsx'
import { href, navigate } from '../../shell/router.ts'
import { useSession } from '../../shell/session.ts'
import type { Page, PageProps } from '../page.ts'
import { Fate, worstFate } from './fate.tsx'
import { SentReader } from './sent-reader.tsx'

const RECHECK_MS = 3000

function Sent({ query }: PageProps): VNode {
  const { client } = useSession()
  const { address, id } = Object.fromEntries(query)
  const list = usePaged(
    (cursor) => client.listSent({ address, cursor, limit: PAGE_SIZE }),
    (sent) => sent.id,
    [address],
  )
  const listed = list.items?.find((sent) => sent.id === id)

  // What becomes of sent mail is not in the event stream.
  useEffect(() => {
    const timer = setInterval(() => document.hidden || list.refresh(), RECHECK_MS)
    return () => clearInterval(timer)
  }, [address])
  useEffect(() => {
    if (id && list.items && !listed) void list.refresh()
  }, [id])

  return (
    <MailSplit
      title="Sent"
      filters={
        <AddressInput
          key={address}
          initial={address}
          aria-label="Sender to show"
          placeholder="Filter by sender"
          onPick={(address) => navigate(href('/ui/sent', { address }))}
        />
      }
      from={address}
      list={list}
      row={(sent) => ({
        href: href('/ui/sent', { address, id: sent.id }),
        who: `To ${sent.to.join(', ')}`,
        at: sent.sentAt,
        subject: subjectOf(sent),
        detail: `from ${sent.from}`,
        badge: <Fate status={worstFate(sent)} />,
      })}
      empty={
        <Empty title="Nothing sent yet">
          <p>Mail that you or an agent sends appears here, with what became of it. Choose Compose to try.</p>
        </Empty>
      }
      closed={href('/ui/sent', { address })}
      open={id}
    >
      {id && <SentReader id={id} listed={listed} />}
    </MailSplit>
  )
}

export const sentPage: Page = {
  path: '/ui/sent',
  title: 'Sent',
  icon: 'M21 3L3 10.5l7 3.5 3.5 7zM21 3L10 14',
  needs: 'messages:send',
  View: Sent,
}
