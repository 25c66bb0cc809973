import type { Webhook, WebhookSecret } from '@openagentemail/tool-schema'
import type { VNode } from 'preact'
import { AddressInput } from '../../components/address-input.tsx'
import { Snippet } from '../../components/copy.tsx'
import { FormDialog, ShownDialog } from '../../components/dialog.tsx'
import { textOf } from '../../components/form.tsx'
import { Time } from '../../components/time.tsx'
import { useSession } from '../../shell/session.ts'

const EVENTS = [
  ['mail.received', 'When mail arrives'],
  ['approval.requested', 'When it is asked for an approval'],
] as const

type Secret = Pick<WebhookSecret, 'id' | 'secret'> & Partial<WebhookSecret>

interface Step<Result> {
  onDone(result: Result): void
  onClose(): void
}

export function CreateDialog({ onDone, onClose }: Step<Secret>): VNode {
  const { client, can, address } = useSession()
  async function create(fields: FormData): Promise<void> {
    const created = await client.createWebhook({
      url: textOf(fields, 'url'),
      address: address ?? textOf(fields, 'address').trim(),
      events: EVENTS.map(([name]) => name).filter((name) => fields.has(name)),
      contentScope: fields.has('preview') ? 'preview' : 'metadata',
      description: textOf(fields, 'description'),
    })
    onDone(created)
  }
  return (
    <FormDialog title="New webhook" submit="Create" onSubmit={create} onClose={onClose}>
      <label>
        URL
        <input name="url" type="url" required placeholder="https://hooks.example.com/mail" />
      </label>
      {can('admin') && (
        // biome-ignore lint/a11y/noLabelWithoutControl: AddressInput is the control.
        <label>
          Identity
          <AddressInput name="address" required />
        </label>
      )}
      <label>
        Description
        <input name="description" placeholder="Optional" autocomplete="off" />
      </label>
      <div>
        {EVENTS.map(([name, label]) => (
          <label key={name} class="choice">
            <input type="checkbox" name={name} defaultChecked={name === 'mail.received'} />
            {label}
          </label>
        ))}
        {can('admin') && (
          <label class="choice">
            <input type="checkbox" name="preview" />
            Include a preview, codes and links, which the receiver can then use
          </label>
        )}
      </div>
    </FormDialog>
  )
}

export function SecretDialog({ secret, overlapUntil, onClose }: Secret & { onClose(): void }): VNode {
  return (
    <ShownDialog title="Signing secret" onClose={onClose}>
      <p>
        Give it to the receiver, which checks the <code>X-OAE-Signature</code> header with it.
      </p>
      <Snippet text={secret ?? ''} what="secret" />
      {overlapUntil && (
        <p class="quiet">
          The last secret signs too until <Time at={overlapUntil} exact />.
        </p>
      )}
    </ShownDialog>
  )
}

export function RotateDialog({
  webhook,
  onDone,
  onClose,
}: Step<WebhookSecret> & { webhook: Webhook }): VNode {
  const { client } = useSession()
  const rotate = async (fields: FormData): Promise<void> =>
    onDone(await client.rotateWebhookSecret({ id: webhook.id, force: fields.has('force') }))
  return (
    <FormDialog title="Rotate the secret?" submit="Rotate secret" danger onSubmit={rotate} onClose={onClose}>
      <p>The present secret signs too for a while, so that the receiver has time to change.</p>
      {webhook.rotatedAt && (
        <label class="choice">
          <input type="checkbox" name="force" />
          End the secret before it now, if that still signs
        </label>
      )}
    </FormDialog>
  )
}
