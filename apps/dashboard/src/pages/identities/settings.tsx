import type { Inbox } from '@openagentemail/tool-schema'
import type { VNode } from 'preact'
import { useState } from 'preact/hooks'
import { ShownDialog } from '../../components/dialog.tsx'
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
const RISKY_TIER = 3

interface SettingsProps {
  inbox: Inbox
  onChange(): Promise<void>
}

function AlertPermission({ inbox: { address, canNotifyUser }, onChange }: SettingsProps): VNode {
  const { client } = useSession()
  const [wanted, setWanted] = useState<boolean>()
  const save = useAction((allowed: boolean) => {
    setWanted(allowed)
    return client
      .updateIdentity({ address, canNotifyUser: allowed })
      .then(onChange)
      .finally(() => setWanted(undefined))
  })
  return (
    <>
      <label class="choice">
        <input
          type="checkbox"
          checked={wanted ?? canNotifyUser}
          onChange={({ currentTarget }) => save.run(currentTarget.checked)}
        />
        May send me alerts
      </label>
      <Problem error={save.error} />
    </>
  )
}

function PushTier({ address }: { address: string }): VNode {
  const { client } = useSession()
  const { value, error, reload } = useLoad(() => client.getPushTier({ address }), [address])
  const [chosen, setChosen] = useState<number>()
  const save = useAction((pushContentTier: number, confirm_risk?: boolean) =>
    client
      .setPushTier({ address, pushContentTier, confirm_risk })
      .then(reload)
      .finally(() => setChosen(undefined)),
  )
  function choose(tier: number): void {
    setChosen(tier)
    if (tier !== RISKY_TIER) void save.run(tier)
  }
  if (!value) return <Problem error={error} />
  return (
    <>
      <label>
        What an alert about its mail says
        <select
          value={chosen ?? value.pushContentTier}
          onChange={({ currentTarget }) => choose(Number(currentTarget.value))}
        >
          {TIERS.map((label, index) => (
            <option key={label} value={index + 1}>
              {label}
            </option>
          ))}
        </select>
      </label>
      {chosen === RISKY_TIER && (
        <div class="row">
          <Notice tone="warn">
            Not saved yet. Anyone who can read the topic or your phone’s screen could use those codes.
          </Notice>
          <button type="button" onClick={() => save.run(RISKY_TIER, true)}>
            I accept
          </button>
        </div>
      )}
      <Problem error={save.error} />
    </>
  )
}

/** Each change is saved as it is made. */
export function SettingsDialog({ onClose, ...settings }: SettingsProps & { onClose(): void }): VNode {
  const { address } = settings.inbox
  const isOwner = useSession().can('admin')
  return (
    <ShownDialog title={`Settings of ${address}`} onClose={onClose}>
      {isOwner && <AlertPermission {...settings} />}
      {isOwner && <PushTier address={address} />}
      <Delegations mailbox={address} />
    </ShownDialog>
  )
}
