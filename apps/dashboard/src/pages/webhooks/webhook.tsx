import type { Webhook, WebhookSecret } from '@openagentemail/tool-schema'
import type { VNode } from 'preact'
import { useState } from 'preact/hooks'
import { FormDialog } from '../../components/dialog.tsx'
import { Facts } from '../../components/facts.tsx'
import { Problem } from '../../components/notice.tsx'
import { PageFrame } from '../../components/page-frame.tsx'
import { useAction } from '../../data/use-action.ts'
import { useLoad } from '../../data/use-load.ts'
import { usePolling } from '../../data/use-polling.ts'
import { navigate } from '../../shell/router.ts'
import { useSession } from '../../shell/session.ts'
import { Deliveries } from './deliveries.tsx'
import { RotateDialog, SecretDialog } from './dialogs.tsx'
import { type Answer, Outcome, PATH, State } from './status.tsx'

function Controls({ webhook, onChange }: { webhook: Webhook; onChange(): Promise<void> }): VNode {
  const { client, can } = useSession()
  const { id } = webhook
  const [asking, setAsking] = useState<'disable' | 'rotate' | 'delete'>()
  const [secret, setSecret] = useState<WebhookSecret>()
  const [tested, setTested] = useState<Answer>()
  const action = useAction(async (work: () => unknown) => {
    setTested(undefined)
    await work()
    await onChange()
  })
  const onClose = (): void => setAsking(undefined)
  const isOn = webhook.state !== 'disabled'
  const mayManage = can('admin') || webhook.contentScope === 'metadata'
  const buttons: Array<[string, boolean, () => unknown]> = [
    ['Send a test', isOn, () => client.testWebhook({ id }).then(setTested)],
    ['Enable', !isOn && can('admin'), () => client.enableWebhook({ id })],
    ['Disable', isOn, () => setAsking('disable')],
    ['Show secret', mayManage, () => client.getWebhookSecret({ id }).then(setSecret)],
    ['Rotate secret', mayManage, () => setAsking('rotate')],
    ['Delete', mayManage, () => setAsking('delete')],
  ]
  function showRotated(rotated: WebhookSecret): void {
    onClose()
    setSecret(rotated)
  }
  const disable = (): Promise<void> => client.disableWebhook({ id }).then(onChange).then(onClose)
  const remove = (): Promise<void> => client.deleteWebhook({ id }).then(() => navigate(PATH))

  return (
    <>
      <div class="row wrap" aria-busy={action.busy}>
        {buttons.map(
          ([label, shown, work]) =>
            shown && (
              <button key={label} type="button" onClick={() => action.run(work)}>
                {label}
              </button>
            ),
        )}
      </div>
      <Problem error={action.error} />
      {tested && (
        <p role="status">
          Test: <Outcome of={tested} />
        </p>
      )}
      {secret && <SecretDialog {...secret} onClose={() => setSecret(undefined)} />}
      {asking === 'rotate' && <RotateDialog webhook={webhook} onDone={showRotated} onClose={onClose} />}
      {asking === 'disable' && (
        <FormDialog
          title="Disable this webhook?"
          submit="Disable"
          danger
          onSubmit={disable}
          onClose={onClose}
        >
          <p>Mail that arrives meanwhile is never sent to it. Only the owner can enable it again.</p>
        </FormDialog>
      )}
      {asking === 'delete' && (
        <FormDialog title="Delete this webhook?" submit="Delete" danger onSubmit={remove} onClose={onClose}>
          <p>Its deliveries and waiting retries go with it. This cannot be undone.</p>
        </FormDialog>
      )}
    </>
  )
}

export function WebhookView({ id }: { id: string }): VNode {
  const { client, can } = useSession()
  const { value: webhook, error, reload } = useLoad(() => client.getWebhook({ id }), [id])
  usePolling(reload)
  return (
    <PageFrame title={webhook?.url ?? 'Webhook'} back={{ href: PATH, title: 'Webhooks' }}>
      <Problem error={error} />
      {webhook && (
        <>
          <Facts
            of={{
              State: <State webhook={webhook} />,
              For: webhook.address,
              Events: webhook.events.join(', '),
              Content:
                webhook.contentScope === 'preview' ? 'With a preview, codes and links' : 'Metadata only',
              Description: webhook.description,
              'Last delivery': webhook.lastDelivery && <Outcome of={webhook.lastDelivery} />,
            }}
          />
          <Controls webhook={webhook} onChange={reload} />
          {can('admin') && <Deliveries webhook={webhook} />}
        </>
      )}
    </PageFrame>
  )
}
