import { type AuditEvent, agentOperations } from '@openagentemail/tool-schema'
import type { VNode } from 'preact'
import { useState } from 'preact/hooks'
import { Empty } from '../../components/empty.tsx'
import { Badge, type Tone } from '../../components/notice.tsx'
import { PageFrame } from '../../components/page-frame.tsx'
import { type Column, Table } from '../../components/table.tsx'
import { Time } from '../../components/time.tsx'
import { PAGE_SIZE, usePaged } from '../../data/use-paged.ts'
import { useSession } from '../../shell/session.ts'
import type { Page } from '../page.ts'

const TONES: Record<AuditEvent['outcome'], Tone> = {
  ok: 'good',
  denied: 'bad',
  rate_limited: 'warn',
  error: 'warn',
}

/** Events that are not operations. */
const ACCESS_EVENTS = [
  'signIn',
  'createSignInLink',
  'approveClient',
  'denyClient',
  'issueOAuthToken',
  'revokeOAuthToken',
]

const COLUMNS: Array<Column<AuditEvent>> = [
  {
    title: 'Event',
    cell: ({ event, outcome, error }) => (
      <>
        {event} <Badge tone={TONES[outcome]}>{outcome.replace('_', ' ')}</Badge>
        {error && <div class="quiet">{error}</div>}
      </>
    ),
  },
  { title: 'By', cell: ({ actor, clientId }) => [actor, clientId].filter(Boolean).join(' · ') || undefined },
  { title: 'On', cell: ({ address }) => address },
  { title: 'From', cell: ({ ip }) => ip },
  { title: 'At', cell: ({ ts }) => <Time at={ts} exact /> },
]

function Audit(): VNode {
  const { client } = useSession()
  const [event, setEvent] = useState('')
  const list = usePaged(
    async (cursor) => {
      const { events, nextCursor } = await client.listAuditEvents({
        event: event || undefined,
        cursor,
        limit: PAGE_SIZE,
      })
      return { items: events.map((entry, index) => ({ ...entry, key: `${cursor} ${index}` })), nextCursor }
    },
    ({ key }) => key,
    [event],
  )
  const names = [...ACCESS_EVENTS, ...agentOperations.map(({ name }) => name)].sort()
  return (
    <PageFrame
      title="Audit log"
      tools={
        <select aria-label="Event" onChange={({ currentTarget }) => setEvent(currentTarget.value)}>
          <option value="">All events</option>
          {names.map((name) => (
            <option key={name}>{name}</option>
          ))}
        </select>
      }
    >
      <Table
        list={list}
        columns={COLUMNS}
        empty={
          <Empty title="No such events yet">
            <p>Changes and refusals are recorded here. Choose All events to see them all.</p>
          </Empty>
        }
      />
    </PageFrame>
  )
}

export const auditPage: Page = {
  path: '/ui/audit',
  title: 'Audit log',
  icon: 'M5 3h14v18H5zM9 8h6M9 12h6M9 16h3',
  needs: 'admin',
  View: Audit,
}
