import type { AccountView } from '@openagentemail/tool-schema'
import type { VNode } from 'preact'
import { useEffect, useState } from 'preact/hooks'
import { FormDialog } from '../../components/dialog.tsx'
import { Empty } from '../../components/empty.tsx'
import { Badge, Notice, Problem } from '../../components/notice.tsx'
import { PageFrame } from '../../components/page-frame.tsx'
import { buttonColumn, type Column, Table } from '../../components/table.tsx'
import { useAction } from '../../data/use-action.ts'
import { usePaged } from '../../data/use-paged.ts'
import { useSession } from '../../shell/session.ts'
import type { Page } from '../page.ts'
import { AddDialog } from './add.tsx'
import { PATH } from './fields.tsx'
import { HeldMail } from './held.tsx'

const FACTS: Array<Column<AccountView>> = [
  {
    title: 'Account',
    cell: ({ label, smtp_from, default: isDefault, caldav_enabled }) => (
      <span class="row wrap">
        <strong>{label}</strong>
        {label !== smtp_from && <span class="quiet">{smtp_from}</span>}
        {isDefault && <Badge tone="accent">Default</Badge>}
        {caldav_enabled && <Badge tone="neutral">Calendar</Badge>}
      </span>
    ),
  },
  { title: 'Id', cell: ({ id }) => <code>{id}</code> },
  { title: 'Server', cell: ({ imap_host }) => imap_host },
  { title: 'Kept in', cell: ({ removable }) => (removable ? 'added-accounts.json' : 'accounts.json') },
]

function Accounts(): VNode {
  const { client } = useSession()
  const [adding, setAdding] = useState(false)
  const [leaving, setLeaving] = useState<AccountView>()
  const list = usePaged(
    async () => ({ items: (await client.listAccounts()).accounts }),
    ({ id }) => id,
    [],
  )
  const finish = useAction((callback_url: string) =>
    client.finishAccountAuthorization({ callback_url }).then(list.reload),
  )

  // A provider sends the browser back here, with a code that must not stay in its history.
  useEffect(() => {
    const callback = new URL(location.href)
    if (!callback.searchParams.has('state')) return
    history.replaceState(null, '', PATH)
    void finish.run(callback.href)
  }, [])

  function close(): void {
    setAdding(false)
    setLeaving(undefined)
  }
  const changed = (): Promise<void> => list.reload().then(close)

  return (
    <PageFrame
      title="Accounts"
      tools={
        <button type="button" class="primary" onClick={() => setAdding(true)}>
          Add account
        </button>
      }
    >
      {finish.busy && <Notice tone="accent">Testing the login…</Notice>}
      <Problem error={finish.error} />
      <HeldMail />
      <Table
        list={list}
        columns={[...FACTS, buttonColumn<AccountView>('Remove', setLeaving, ({ removable }) => removable)]}
        empty={
          <Empty title="No account is connected">
            <p>
              Choose Add account to let an agent work in a mailbox that you already have, such as Gmail,
              Outlook or any with IMAP.
            </p>
          </Empty>
        }
      />
      {adding && <AddDialog onDone={changed} onClose={close} />}
      {leaving && (
        <FormDialog
          title={`Remove ${leaving.label}?`}
          submit="Remove"
          danger
          onSubmit={() => client.removeAccount({ id: leaving.id }).then(changed)}
          onClose={close}
        >
          <p>Agents lose their access to it, and its login is forgotten. Its mail is not touched.</p>
        </FormDialog>
      )}
    </PageFrame>
  )
}

export const accountsPage: Page = {
  path: PATH,
  title: 'Accounts',
  icon: 'M9 3v5M15 3v5M6 8h12v3a6 6 0 0 1-12 0zM12 17v4',
  managing: true,
  needs: 'admin',
  View: Accounts,
}
