import { type Inbox, MAX_UNREAD_COUNTED } from '@openagentemail/tool-schema'
import type { VNode } from 'preact'
import { useState } from 'preact/hooks'
import { Empty } from '../../components/empty.tsx'
import { Badge } from '../../components/notice.tsx'
import { PageFrame } from '../../components/page-frame.tsx'
import { type Column, Table } from '../../components/table.tsx'
import { Time } from '../../components/time.tsx'
import { useArrivals } from '../../data/use-arrivals.ts'
import { useInboxes } from '../../data/use-inboxes.ts'
import { href } from '../../shell/router.ts'
import { useSession } from '../../shell/session.ts'
import type { Page } from '../page.ts'
import { ConnectDialog } from './connect.tsx'
import { CreateDialog, DeleteDialog, RotateDialog } from './dialogs.tsx'
import { RulesDialog } from './rules.tsx'
import { SettingsDialog } from './settings.tsx'

type Kind = 'connect' | 'settings' | 'rules' | 'rotate' | 'delete'
type Task = { kind: 'create' } | { kind: Kind; address: string; token?: string }

const FACTS: Array<Column<Inbox>> = [
  {
    title: 'Address',
    cell: ({ address, name, expiresAt }) => (
      <span class="row wrap">
        <a href={href('/ui', { address })}>{address}</a>
        <span class="quiet">{name}</span>
        {expiresAt && (
          <Badge tone="neutral">
            Expires <Time at={expiresAt} />
          </Badge>
        )}
      </span>
    ),
  },
  {
    title: 'Unread',
    cell: ({ unread }) =>
      unread > 0 && <Badge tone="accent">{unread < MAX_UNREAD_COUNTED ? unread : `${unread - 1}+`}</Badge>,
  },
  { title: 'Last mail', cell: ({ lastMailAt }) => lastMailAt && <Time at={lastMailAt} /> },
  { title: 'Created', cell: ({ createdAt }) => <Time at={createdAt} /> },
]

function Identities(): VNode {
  const { can, address: own } = useSession()
  const [search, setSearch] = useState('')
  const [task, setTask] = useState<Task>()
  const list = useInboxes(search)
  useArrivals(list.refresh)
  const onClose = (): void => setTask(undefined)

  function showToken(issued: { address: string; token: string }): void {
    setTask({ ...issued, kind: 'connect' })
    void list.refresh()
  }
  function drop(deleted: string): void {
    list.edit((inboxes) => inboxes.filter(({ address }) => address !== deleted))
    onClose()
  }
  const actions = (address: string): Array<[string, Kind, boolean]> => [
    ['Connect', 'connect', true],
    ['Settings', 'settings', can('admin') || (address === own && can('delegations'))],
    ['Rules', 'rules', can('admin')],
    ['Rotate token', 'rotate', can('identities:manage')],
    ['Delete', 'delete', can('identities:manage')],
  ]
  const configured = task?.kind === 'settings' && list.items?.find(({ address }) => address === task.address)
  const buttons = ({ address }: Inbox): VNode => (
    <span class="row end wrap">
      {actions(address).map(
        ([label, kind, allowed]) =>
          allowed && (
            <button key={kind} type="button" class="plain" onClick={() => setTask({ kind, address })}>
              {label}
            </button>
          ),
      )}
    </span>
  )

  return (
    <PageFrame
      title="Identities"
      tools={
        <>
          <input
            type="search"
            aria-label="Search identities"
            placeholder="Search"
            onInput={({ currentTarget }) => setSearch(currentTarget.value)}
          />
          {can('identities:create') && (
            <button type="button" class="primary" onClick={() => setTask({ kind: 'create' })}>
              New identity
            </button>
          )}
        </>
      }
    >
      <Table
        list={list}
        columns={[...FACTS, { title: '', cell: buttons }]}
        empty={
          <Empty title={search ? 'No identity matches' : 'No identities yet'}>
            <p>
              An identity is an address with its own token. Choose New identity, and paste its config into
              your agent.
            </p>
          </Empty>
        }
      />
      {task?.kind === 'create' && <CreateDialog onDone={showToken} onClose={onClose} />}
      {task?.kind === 'connect' && <ConnectDialog {...task} onClose={onClose} />}
      {configured && <SettingsDialog inbox={configured} onChange={list.reload} onClose={onClose} />}
      {task?.kind === 'rules' && <RulesDialog address={task.address} onClose={onClose} />}
      {task?.kind === 'rotate' && (
        <RotateDialog address={task.address} onDone={showToken} onClose={onClose} />
      )}
      {task?.kind === 'delete' && <DeleteDialog address={task.address} onDone={drop} onClose={onClose} />}
    </PageFrame>
  )
}

export const identitiesPage: Page = {
  path: '/ui/identities',
  title: 'Identities',
  icon: 'M16 12a4 4 0 1 1-8 0 4 4 0 0 1 8 0v1.5a2.5 2.5 0 0 0 5 0V12a9 9 0 1 0-4 7.5',
  managing: true,
  needs: 'read:messages',
  View: Identities,
}
