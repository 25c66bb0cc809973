import { allScopes } from '@openagentemail/tool-schema'
import type { VNode } from 'preact'
import { FormDialog } from '../../components/dialog.tsx'
import { textOf } from '../../components/form.tsx'
import { NewAddressFields, newAddress } from '../../components/new-address.tsx'
import { useSession } from '../../shell/session.ts'

interface Step<Result> {
  onDone(result: Result): void
  onClose(): void
}

type TokenStep = Step<{ address: string; token: string }>

export function CreateDialog({ onDone, onClose }: TokenStep): VNode {
  const { client, can } = useSession()
  async function create(fields: FormData): Promise<void> {
    const name = textOf(fields, 'name').trim() || undefined
    const scopes = fields.has('parent') ? allScopes : undefined
    const canNotifyUser = fields.has('alerts') || undefined
    onDone(await client.createIdentity({ ...newAddress(fields), name, scopes, canNotifyUser }))
  }
  return (
    <FormDialog title="New identity" submit="Create" onSubmit={create} onClose={onClose}>
      <NewAddressFields />
      <label>
        Name on the mail that it sends
        <input name="name" placeholder="Optional" autocomplete="off" />
      </label>
      {can('admin') && (
        <div>
          <label class="choice">
            <input type="checkbox" name="parent" />
            May create further addresses, such as one for each sign-up
          </label>
          <label class="choice">
            <input type="checkbox" name="alerts" />
            May send me alerts
          </label>
        </div>
      )}
    </FormDialog>
  )
}

export function RotateDialog({ address, onDone, onClose }: TokenStep & { address: string }): VNode {
  const { client } = useSession()
  const rotate = async (): Promise<void> => onDone(await client.rotateToken({ address }))
  return (
    <FormDialog
      title={`Rotate the token of ${address}?`}
      submit="Rotate token"
      danger
      onSubmit={rotate}
      onClose={onClose}
    >
      <p>The old token stops working at once. Agents that use it will need the new one.</p>
    </FormDialog>
  )
}

export function DeleteDialog({ address, onDone, onClose }: Step<string> & { address: string }): VNode {
  const { client } = useSession()
  const remove = (): Promise<void> => client.deleteIdentity({ address }).then(() => onDone(address))
  return (
    <FormDialog title={`Delete ${address}?`} submit="Delete" danger onSubmit={remove} onClose={onClose}>
      <p>Its token and its clients stop working, and new mail to it is refused. This cannot be undone.</p>
    </FormDialog>
  )
}
