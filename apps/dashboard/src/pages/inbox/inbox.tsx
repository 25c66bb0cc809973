import type { ListedMail } from '@openagentemail/tool-schema'
import type { VNode } from 'preact'
import { AddressInput } from '../../components/address-input.tsx'
import { Empty } from '../../components/empty.tsx'
import { Badge } from '../../components/notice.tsx'
import { useArrivals } from '../../data/use-arrivals.ts'
import { PAGE_SIZE, usePaged } from '../../data/use-paged.ts'
import { senderName, subjectOf } from '../../mail/header-text.ts'
import { MailSplit } from '../../mail/split.tsx'
import { href, navigate } from '../../shell/router.ts'
import { useSession } from '../../shell/session.ts'
import type { Page, PageProps } from '../page.ts'
import { Reader } from './reader.tsx'
import { filtersOf, SearchForm, searchIn } from './search.tsx'

const keyOf = ({ address, id }: Pick<ListedMail, 'address' | 'id'>): string => `${address} ${id}`

function NoMail({ address, unread }: { address: string | undefined; unread: boolean }): VNode {
  if (unread) return <Empty title="No unread mail" />
  return (
    <Empty title="No mail yet">
      {address ? (
        <p>Mail to {address} appears here as it arrives.</p>
      ) : (
        <p>
          <a href="/ui/identities">Give your agent an address</a>, or run <code>openagentemail demo</code> to
          watch a code arrive.
        </p>
      )}
    </Empty>
  )
}

function NoMatch({ inbox }: { inbox: string | undefined }): VNode {
  return (
    <Empty title={inbox ? 'No mail matches' : 'Choose an inbox to search'}>
      <p>{inbox ? `Only ${inbox} was searched, for whole words.` : 'Type its address in the field above.'}</p>
    </Empty>
  )
}

function Inbox({ query }: PageProps): VNode {
  const session = useSession()
  const { address, unread, in: holder, id } = Object.fromEntries(query)
  const search = searchIn((name) => query.get(name))
  const searching = Object.values(search).some(Boolean)
  const inbox = address ?? session.address
  const filter = { address, unread, ...search }
  const closed = href('/ui', filter)
  const list = usePaged<ListedMail>(
    async (cursor) => {
      const input = { address, unread: unread ? true : undefined, cursor, limit: PAGE_SIZE } as const
      if (!searching) {
        const { messages, nextCursor } = await session.client.listAllMail(input)
        return { items: messages, nextCursor }
      }
      if (!inbox) return { items: [] }
      const { messages, nextCursor } = await session.client.listMessages({
        ...input,
        ...filtersOf(search),
        address: inbox,
      })
      return {
        items: messages.map((mail) => ({ ...mail, address: inbox, receivedAt: mail.date })),
        nextCursor,
      }
    },
    keyOf,
    [closed],
  )
  useArrivals(list.refresh, address)
  const opened = holder && id ? { address: holder, id } : undefined
  const open = opened && keyOf(opened)
  const show = (change: Partial<typeof filter>): void => navigate(href('/ui', { ...filter, ...change }))

  return (
    <MailSplit
      title="Inbox"
      search={<SearchForm key={href('', search)} search={search} onSearch={show} />}
      filters={
        <>
          <AddressInput
            key={address}
            initial={address}
            aria-label="Inbox to show"
            placeholder="All inboxes"
            onPick={(address) => show({ address })}
          />
          <button
            type="button"
            aria-pressed={Boolean(unread)}
            onClick={() => show({ unread: unread ? '' : '1' })}
          >
            Unread
          </button>
        </>
      }
      from={address}
      list={list}
      row={(mail) => ({
        href: href('/ui', { ...filter, in: mail.address, id: mail.id }),
        who: senderName(mail.from),
        at: mail.receivedAt,
        subject: subjectOf(mail),
        detail: address ? mail.snippet : `to ${mail.address}`,
        badge: mail.hasOtp && <Badge tone="accent">Code or link</Badge>,
        unread: !mail.seen,
      })}
      empty={searching ? <NoMatch inbox={inbox} /> : <NoMail address={inbox} unread={Boolean(unread)} />}
      closed={closed}
      open={open}
    >
      {opened && (
        <Reader
          {...opened}
          seen={list.items?.find((mail) => keyOf(mail) === open)?.seen}
          onDeleted={() => {
            list.edit((all) => all.filter((mail) => keyOf(mail) !== open))
            navigate(closed)
          }}
          onSeen={(seen) =>
            list.edit((all) => all.map((mail) => (keyOf(mail) === open ? { ...mail, seen } : mail)))
          }
        />
      )}
    </MailSplit>
  )
}

export const inboxPage: Page = {
  path: '/ui',
  title: 'Inbox',
  icon: 'M3 13l3-8h12l3 8v6H3zM3 13h5l1.5 3h5l1.5-3h5',
  needs: 'read:messages',
  View: Inbox,
}
