import type { Inbox } from '@openagentemail/tool-schema'
import type { VNode } from 'preact'
import { useState } from 'preact/hooks'
import { ShownDialog } from '../../components/dialog.tsx'
import { Form } from '../../components/form.tsx'
import { Notice, Problem } from '../../components/notice.tsx'
import { useAction } from '../../data/use-action.ts'
import { useLoad } from '../../data/use-load.ts'
import { useSession } from '../../shell/session.ts'
import { Delegations } from './delegations.tsx'

const TIERS = [
  'Only the address that got mail',
  'Also sender and subject, with codes masked',
  'Also a preview, codes and links',
]

interface SettingsProps {
  inbox: Inbox
  onChange(): Promise<void>
}

function AlertSettings({ inbox: { address, canNotifyUser }, onChange }: SettingsProps): VNode {
  const { client } = useSession()
  const stored = useLoad(() => client.getPushTier({ address }), [address])
  const [chosen, setChosen] = useState<number>()
  const tier = chosen ?? stored.value?.pushContentTier
  const [saved, setSaved] = useState(false)
  const save = useAction(async (fields: FormData) => {
    setSaved(false)
    if (chosen)
      await client.setPushTier({ address, pushContentTier: chosen, confirm_risk: fields.has('risk') })
    await client.updateIdentity({ address, canNotifyUser: fields.has('alerts') })
    await onChange()
    setSaved(true)
  })
  if (!tier) return <Problem error={stored.error} />
  return (
    <Form onSubmit={save.run}>
      <label class="choice">
        <input type="checkbox" name="alerts" defaultChecked={canNotifyUser} />
        May send me alerts
      </label>
      <label>
        What an alert about its mail says
        <select value={tier} onChange={({ currentTarget }) => setChosen(Number(currentTarget.value))}>
          {TIERS.map((label, index) => (
            <option key={label} value={index + 1}>
              {label}
            </option>
          ))}
        </select>
      </label>
      {chosen === 3 && (
        <label class="choice">
          <input type="checkbox" name="risk" required />I accept that anyone who can read the topic or my
          phone’s screen can use those codes
        </label>
      )}
      <Problem error={save.error} />
      {saved && <Notice tone="good">Saved.</Notice>}
      <div>
        <button type="submit" disabled={save.busy}>
          Save alerts
        </button>
      </div>
    </Form>
  )
}

export function SettingsDialog({ onClose, ...settings }: SettingsProps & { onClose(): void }): VNode {
  const { address } = settings.inbox
  return (
    <ShownDialog title={`Settings of ${address}`} onClose={onClose}>
      {useSession().can('admin') && <AlertSettings {...settings} />}
      <Delegations mailbox={address} />
    </ShownDialog>
  )
}
