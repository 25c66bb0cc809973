import type { VNode } from 'preact'
import { useState } from 'preact/hooks'
import { Form, textOf } from '../../components/form.tsx'
import { Problem } from '../../components/notice.tsx'
import { useAction } from '../../data/use-action.ts'
import { href } from '../../shell/router.ts'
import { useSession } from '../../shell/session.ts'

export function Labels({ address, id, initial }: { address: string; id: string; initial: string[] }): VNode {
  const { client, can } = useSession()
  const [labels, setLabels] = useState(initial)
  const [typed, setTyped] = useState('')
  const change = useAction(async (edit: { add?: string[]; remove?: string[] }) => {
    setLabels((await client.labelMessage({ address, id, ...edit })).labels)
    if (edit.add) setTyped('')
  })
  const mayWrite = can('messages:write')
  return (
    <Form onSubmit={(fields) => change.run({ add: [textOf(fields, 'label')] })}>
      <div class="labels row wrap">
        {labels.map((label) => (
          <span key={label} class="badge accent row">
            <a class="clip" href={href('/ui', { address, label })}>
              {label}
            </a>
            {mayWrite && (
              <button
                type="button"
                aria-label={`Remove ${label}`}
                onClick={() => change.run({ remove: [label] })}
              >
                ×
              </button>
            )}
          </span>
        ))}
        {mayWrite && (
          <input
            name="label"
            aria-label="Add a label"
            placeholder="Add a label"
            required
            value={typed}
            onInput={({ currentTarget }) => setTyped(currentTarget.value)}
          />
        )}
      </div>
      <Problem error={change.error} />
    </Form>
  )
}
