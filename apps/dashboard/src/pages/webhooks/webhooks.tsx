import type { Webhook } from '@openagentemail/tool-schema'
import type { VNode } from 'preact'
import { useState } from 'preact/hooks'
import { Empty } from '../../components/empty.tsx'
import { PageFrame } from '../../components/page-frame.tsx'
import { type Column, Table } from '../../components/table.tsx'
import { Time } from '../../components/time.tsx'
import { usePaged } from '../../data/use-paged.ts'
import { href, navigate } from '../../shell/router.ts'
import { useSession } from '../../shell/session.ts'
import type { Page, PageProps } from '../page.ts'
import { CreateDialog, SecretDialog } from './dialogs.tsx'
import { Outcome, PATH, State } from './status.tsx'
import { WebhookView } from './webhook.tsx'

const COLUMNS: Array<Column<Webhook>> = [
  {
    title: 'URL',
    cell: ({ id, url, description }) => (
      <>
        <a href={href(PATH, { id })}>{url}</a>
        <div class="quiet">{description}</div>
      </>
    ),
  },
  { title: 'For', cell: ({ address }) => address },
  { title: 'State', cell: (webhook) => <State webhook={webhook} /> },
  { title: 'Last delivery', cell: ({ lastDelivery }) => lastDelivery && <Outcome of={lastDelivery} /> },
  { title: 'At', cell: ({ lastDelivery }) => lastDelivery && <Time at={lastDelivery.ts} /> },
]

function List(): VNode {
  const { client } = useSession()
  const [creating, setCreating] = useState(false)
  const [created, setCreated] = useState<{ id: string; secret: string | null }>()
  const list = usePaged(
    async () => ({ items: (await client.listWebhooks()).webhooks }),
    ({ id }) => id,
    [],
  )
  return (
    <PageFrame
      title="Webhooks"
      tools={
        <button type="button" class="primary" onClick={() => setCreating(true)}>
          New webhook
        </button>
      }
    >
      <Table
        list={list}
        columns={COLUMNS}
        empty={
          <Empty title="No webhooks yet">
            <p>
              Choose New webhook to have a signed POST sent to your URL when an identity gets mail or an
              approval request.
            </p>
          </Empty>
        }
      />
      {creating && !created && <CreateDialog onDone={setCreated} onClose={() => setCreating(false)} />}
      {created && <SecretDialog {...created} onClose={() => navigate(href(PATH, { id: created.id }))} />}
    </PageFrame>
  )
}

function Webhooks({ query }: PageProps): VNode {
  const id = query.get('id')
  return id ? <WebhookView key={id} id={id} /> : <List />
}

export const webhooksPage: Page = {
  path: PATH,
  title: 'Webhooks',
  icon: 'M13 3L5 14h6l-1 7 9-11h-7z',
  managing: true,
  needs: 'webhooks',
  View: Webhooks,
}
