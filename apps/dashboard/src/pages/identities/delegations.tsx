import type { VNode } from 'preact'
import { AddressInput } from '../../components/address-input.tsx'
import { Form, textOf } from '../../components/form.tsx'
import { Problem } from '../../components/notice.tsx'
import { PagedList } from '../../components/paged-list.tsx'
import { useAction } from '../../data/use-action.ts'
import { usePaged } from '../../data/use-paged.ts'
import { useSession } from '../../shell/session.ts'

export function Delegations({ mailbox }: { mailbox: string }): VNode {
  const { client } = useSession()
  const list = usePaged(
    async (cursor) => {
      const { delegations, nextCursor } = await client.listDelegations({ mailbox, cursor })
      return { items: delegations.filter(({ revokedAt }) => !revokedAt), nextCursor }
    },
    ({ id }) => id,
    [mailbox],
  )
  const change = useAction((request: Promise<unknown>) => request.then(list.reload))
  const grant = (fields: FormData): Promise<void> =>
    change.run(client.createDelegation({ mailbox, grantee: textOf(fields, 'grantee').trim() }))
  return (
    <Form onSubmit={grant}>
      <div>
        <strong>Who else may read its mail</strong>
        <PagedList
          list={list}
          empty={<p class="quiet">It is delegated to nobody. Name an identity below.</p>}
        >
          {(delegations) => (
            <ul class="lines">
              {delegations.map(({ id, grantee }) => (
                <li key={id} class="row">
                  <span class="grow">{grantee}</span>
                  <button type="button" onClick={() => change.run(client.revokeDelegation({ id }))}>
                    Revoke
                  </button>
                </li>
              ))}
            </ul>
          )}
        </PagedList>
      </div>
      <div class="row">
        <AddressInput
          key={list.items?.length}
          name="grantee"
          aria-label="Identity to delegate to"
          placeholder="Address"
          required
        />
        <button type="submit" disabled={change.busy}>
          Delegate
        </button>
      </div>
      <Problem error={change.error} />
    </Form>
  )
}
