import type { HeldAccountMail } from '@openagentemail/tool-schema'
import type { VNode } from 'preact'
import { useState } from 'preact/hooks'
import { buttonColumn, type Column, Table } from '../../components/table.tsx'
import { usePaged } from '../../data/use-paged.ts'
import { usePolling } from '../../data/use-polling.ts'
import { useSession } from '../../shell/session.ts'
import { ReviewDialog } from './review.tsx'

const FACTS: Array<Column<HeldAccountMail>> = [
  { title: 'Subject', cell: ({ subject }) => <strong>{subject || '(no subject)'}</strong> },
  { title: 'To', cell: ({ recipients }) => recipients.join(', ') },
  { title: 'Client', cell: ({ client }) => <code>{client}</code> },
  { title: 'Account', cell: ({ account }) => <code>{account}</code> },
]

/** Takes no room while nothing waits. */
export function HeldMail(): VNode {
  const { client } = useSession()
  const [reviewed, setReviewed] = useState<string>()
  const [count, setCount] = useState(0)
  const list = usePaged(
    async () => {
      const { held } = await client.listHeldAccountMail()
      setCount(held.length)
      return { items: held }
    },
    ({ id }) => id,
    [],
  )
  usePolling(list.reload)

  function close(): void {
    setReviewed(undefined)
    void list.reload()
  }
  return (
    <>
      {count > 0 && (
        <section class="stack" aria-label="Waiting for your approval">
          <h2>Waiting for your approval</h2>
          <Table
            list={list}
            columns={[...FACTS, buttonColumn<HeldAccountMail>('Review', ({ id }) => setReviewed(id))]}
            empty={null}
          />
        </section>
      )}
      {reviewed && <ReviewDialog id={reviewed} onClose={close} />}
    </>
  )
}
