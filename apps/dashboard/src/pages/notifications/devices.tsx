import type { OperationNamed, OutputOf } from '@openagentemail/tool-schema'
import type { VNode } from 'preact'
import { useState } from 'preact/hooks'
import { Snippet } from '../../components/copy.tsx'
import { FormDialog, ShownDialog } from '../../components/dialog.tsx'
import { Facts } from '../../components/facts.tsx'
import { optionalText } from '../../components/form.tsx'
import { Notice } from '../../components/notice.tsx'
import { buttonColumn, type Column, Table } from '../../components/table.tsx'
import { Time } from '../../components/time.tsx'
import { usePaged } from '../../data/use-paged.ts'
import { useSession } from '../../shell/session.ts'

type Device = OutputOf<OperationNamed<'listDevices'>>['devices'][number]
type Task =
  { kind: 'pair' } | { kind: 'show'; username: string; password: string } | { kind: 'unpair'; device: Device }

const FACTS: Array<Column<Device>> = [
  { title: 'Phone', cell: ({ displayName }) => <strong>{displayName}</strong> },
  { title: 'Login', cell: ({ username }) => username },
  { title: 'Paired', cell: ({ createdAt }) => <Time at={createdAt} /> },
]

export function Devices({ serverUrl }: { serverUrl: string }): VNode {
  const { client } = useSession()
  const [task, setTask] = useState<Task>()
  const list = usePaged(
    async () => ({ items: (await client.listDevices()).devices }),
    ({ id }) => id,
    [],
  )
  const onClose = (): void => setTask(undefined)

  async function pair(fields: FormData): Promise<void> {
    const login = await client.pairDevice({ publicUrl: serverUrl, displayName: optionalText(fields, 'name') })
    setTask({ ...login, kind: 'show' })
    await list.reload()
  }
  const unpair = ({ id }: Device): Promise<void> =>
    client.unpairDevice({ id }).then(list.reload).then(onClose)

  return (
    <section class="stack">
      <header class="row">
        <h2 class="grow">Paired phones</h2>
        <button type="button" class="primary" onClick={() => setTask({ kind: 'pair' })}>
          Pair a phone
        </button>
      </header>
      <Table
        list={list}
        columns={[...FACTS, buttonColumn('Unpair', (device: Device) => setTask({ kind: 'unpair', device }))]}
        empty={<p class="quiet">None yet. Pair one to give it a login that can only read your topics.</p>}
      />
      {task?.kind === 'pair' && (
        <FormDialog title="Pair a phone" submit="Pair" onSubmit={pair} onClose={onClose}>
          <label>
            Name
            <input name="name" placeholder="Phone" autocomplete="off" />
          </label>
        </FormDialog>
      )}
      {task?.kind === 'show' && (
        <ShownDialog title="Enter this login in the ntfy app" onClose={onClose}>
          <Notice tone="warn">The password is shown only now. If you lose it, pair the phone again.</Notice>
          <Facts
            of={{
              Username: <Snippet text={task.username} what="username" />,
              Password: <Snippet text={task.password} what="password" />,
            }}
          />
        </ShownDialog>
      )}
      {task?.kind === 'unpair' && (
        <FormDialog
          title={`Unpair ${task.device.displayName}?`}
          submit="Unpair"
          danger
          onSubmit={() => unpair(task.device)}
          onClose={onClose}
        >
          <p>Its login is deleted, and it gets no more notifications.</p>
        </FormDialog>
      )}
    </section>
  )
}
