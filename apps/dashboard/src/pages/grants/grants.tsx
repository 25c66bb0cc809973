import type { OAuthGrant } from '@openagentemail/tool-schema'
import type { VNode } from 'preact'
import { useState } from 'preact/hooks'
import { FormDialog } from '../../components/dialog.tsx'
import { Empty } from '../../components/empty.tsx'
import { PageFrame } from '../../components/page-frame.tsx'
import { type Column, Table } from '../../components/table.tsx'
import { Time } from '../../components/time.tsx'
import { PAGE_SIZE, usePaged } from '../../data/use-paged.ts'
import { href } from '../../shell/router.ts'
import { serverUrl, useSession } from '../../shell/session.ts'
import type { Page } from '../page.ts'

const FACTS: Array<Column<OAuthGrant>> = [
  {
    title: 'Client',
    cell: ({ clientName, clientId }) => (
      <>
        <strong>{clientName}</strong>
        <div class="quiet">{URL.canParse(clientId) ? new URL(clientId).host : 'Registered itself'}</div>
      </>
    ),
  },
  { title: 'Acts as', cell: ({ address }) => <a href={href('/ui', { address })}>{address}</a> },
  { title: 'Approved', cell: ({ createdAt }) => <Time at={createdAt} /> },
  { title: 'Last token', cell: ({ refreshedAt }) => refreshedAt && <Time at={refreshedAt} /> },
]

function Grants(): VNode {
  const { client } = useSession()
  const [chosen, setChosen] = useState<OAuthGrant>()
  const list = usePaged(
    async (cursor) => {
      const { grants, nextCursor } = await client.listGrants({ cursor, limit: PAGE_SIZE })
      return { items: grants, nextCursor }
    },
    ({ id }) => id,
    [],
  )
  async function revoke({ id }: OAuthGrant): Promise<void> {
    await client.revokeGrant({ id })
    list.edit((grants) => grants.filter((grant) => grant.id !== id))
    setChosen(undefined)
  }
  const button = (grant: OAuthGrant): VNode => (
    <span class="row end">
      <button type="button" onClick={() => setChosen(grant)}>
        Revoke
      </button>
    </span>
  )

  return (
    <PageFrame title="Authorized clients">
      <Table
        list={list}
        columns={[...FACTS, { title: '', cell: button }]}
        empty={
          <Empty title="No client is connected by OAuth">
            <p>
              In ChatGPT, Claude or Grok, add a connector for <code>{serverUrl()}/mcp</code>. It sends you
              here to approve it. These services need a public URL, set as MCP_PUBLIC_URL.
            </p>
          </Empty>
        }
      />
      {chosen && (
        <FormDialog
          title={`Revoke ${chosen.clientName}?`}
          submit="Revoke"
          danger
          onSubmit={() => revoke(chosen)}
          onClose={() => setChosen(undefined)}
        >
          <p>It loses its access to {chosen.address} at once, and must be approved again to get it back.</p>
        </FormDialog>
      )}
    </PageFrame>
  )
}

export const grantsPage: Page = {
  path: '/ui/oauth/grants',
  title: 'Authorized clients',
  icon: 'M12 3l8 3v6c0 4.5-3.5 7.5-8 9-4.5-1.5-8-4.5-8-9V6zM9 12l2 2 4-4',
  needs: 'admin',
  View: Grants,
}
