import type { Webhook, WebhookDelivery } from '@openagentemail/tool-schema'
import type { VNode } from 'preact'
import { useEffect } from 'preact/hooks'
import { Problem } from '../../components/notice.tsx'
import { buttonColumn, type Column, Table } from '../../components/table.tsx'
import { Time } from '../../components/time.tsx'
import { useAction } from '../../data/use-action.ts'
import { PAGE_SIZE, usePaged } from '../../data/use-paged.ts'
import { useSession } from '../../shell/session.ts'
import { Outcome } from './status.tsx'

const FACTS: Array<Column<WebhookDelivery>> = [
  { title: 'Event', cell: ({ type, eventId }) => <span title={eventId}>{type}</span> },
  { title: 'Outcome', cell: (delivery) => <Outcome of={delivery} /> },
  { title: 'Attempt', cell: ({ attempt }) => attempt },
  { title: 'At', cell: ({ ts }) => <Time at={ts} exact /> },
  { title: 'Next try', cell: ({ nextAttemptAt }) => nextAttemptAt && <Time at={nextAttemptAt} /> },
]

/** Fetched again whenever the webhook is. */
export function Deliveries({ webhook }: { webhook: Webhook }): VNode {
  const { client } = useSession()
  const { id, state } = webhook
  const list = usePaged(
    async (cursor) => {
      const { deliveries, nextCursor } = await client.listWebhookDeliveries({ id, cursor, limit: PAGE_SIZE })
      return { items: deliveries, nextCursor }
    },
    ({ deliveryId }) => deliveryId,
    [id],
  )
  useEffect(() => {
    if (list.items) void list.refresh()
  }, [webhook])
  const redeliver = useAction(({ deliveryId }: WebhookDelivery) =>
    client.redeliverWebhookEvent({ id: deliveryId }).then(list.refresh),
  )
  const mayRepeat = ({ type, outcome }: WebhookDelivery): boolean =>
    state !== 'disabled' && type !== 'webhook.ping' && outcome !== 'pending' && outcome !== 'deferred'
  return (
    <>
      <h2>Deliveries</h2>
      <Problem error={redeliver.error} />
      <Table
        list={list}
        columns={[...FACTS, buttonColumn('Redeliver', redeliver.run, mayRepeat)]}
        empty={<p class="quiet">None in the log. Send a test to make one.</p>}
      />
    </>
  )
}
