import { clientSetups } from '@openagentemail/tool-schema'
import type { VNode } from 'preact'
import { useState } from 'preact/hooks'
import { Snippet } from '../../components/copy.tsx'
import { Dialog } from '../../components/dialog.tsx'
import { Notice } from '../../components/notice.tsx'
import { Tabs } from '../../components/tabs.tsx'
import { serverUrl } from '../../shell/session.ts'

const STAND_IN = 'YOUR_TOKEN'

interface ConnectProps {
  address: string
  /** Known only just after it was made. */
  token?: string
  onClose(): void
}

export function ConnectDialog({ address, token, onClose }: ConnectProps): VNode {
  const setups = clientSetups({ url: serverUrl(), token: token ?? STAND_IN })
  const [chosen, setChosen] = useState<string>()
  const setup = setups.find(({ client }) => client === chosen) ?? setups[0]
  return (
    <Dialog title={`Connect an agent to ${address}`} onClose={onClose}>
      {token ? (
        <>
          <Notice tone="warn">The token is shown only now. If you lose it, rotate it.</Notice>
          <Snippet text={token} what="token" />
        </>
      ) : (
        <p class="quiet">Put its token in place of {STAND_IN}. If you no longer have it, rotate it.</p>
      )}
      {setup && (
        <>
          <Tabs names={setups.map(({ client }) => client)} current={setup.client} onChange={setChosen} />
          <p>{setup.instruction}</p>
          <Snippet text={setup.snippet} what="config" />
        </>
      )}
      <div class="row end">
        <button type="button" class="primary" onClick={onClose}>
          Done
        </button>
      </div>
    </Dialog>
  )
}
