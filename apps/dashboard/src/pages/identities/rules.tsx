import type { Rules } from '@openagentemail/tool-schema'
import type { VNode } from 'preact'
import { useState } from 'preact/hooks'
import { FormDialog, ShownDialog } from '../../components/dialog.tsx'
import { Facts } from '../../components/facts.tsx'
import { textOf } from '../../components/form.tsx'
import { Problem } from '../../components/notice.tsx'
import { useLoad } from '../../data/use-load.ts'
import { addressesIn } from '../../mail/header-text.ts'
import { useSession } from '../../shell/session.ts'

const MODES = { free: 'None', 'approve-new': 'Mail to a new recipient', 'approve-all': 'All mail' }
const LISTS = {
  knownRecipients: 'Recipients that are never new',
  allowedRecipients: 'May write only to',
  blockedRecipients: 'May never write to',
  allowedSenders: 'Accepts mail only from',
  blockedSenders: 'Refuses mail from',
}
type ListName = keyof typeof LISTS
const NAMES = Object.keys(LISTS) as ListName[]

/** An empty allowed list means nobody, so it is switched on apart from being filled in. */
function ListField({ name, entries }: { name: ListName; entries: string[] | undefined }): VNode {
  const [used, setUsed] = useState(entries !== undefined)
  return (
    <div class="stack tight">
      <label class="choice">
        <input type="checkbox" checked={used} onChange={() => setUsed(!used)} />
        {LISTS[name]}
      </label>
      <textarea
        name={name}
        aria-label={`${LISTS[name]}: list`}
        rows={2}
        placeholder="Nobody"
        defaultValue={entries?.join('\n')}
        hidden={!used}
        disabled={!used}
      />
    </div>
  )
}

function Inherited({ address, rules }: { address: string; rules: Rules }): VNode {
  const lists = NAMES.map((name) => [LISTS[name], rules[name] && (rules[name].join(', ') || 'Nobody')])
  return (
    <>
      <strong>Also bound by the rules of {address}</strong>
      <Facts of={{ 'Needs approval': MODES[rules.sendMode], ...Object.fromEntries(lists) }} />
    </>
  )
}

export function RulesDialog({ address, onClose }: { address: string; onClose(): void }): VNode | null {
  const { client } = useSession()
  const { value, error } = useLoad(() => client.getRules({ address }), [address])
  const dialog = { title: `Rules of ${address}`, onClose }

  async function save(fields: FormData): Promise<void> {
    const lists = Object.fromEntries(
      NAMES.filter((name) => fields.has(name)).map((name) => [
        name,
        textOf(fields, name).split('\n').flatMap(addressesIn),
      ]),
    )
    const sendMode = textOf(fields, 'sendMode') as Rules['sendMode']
    await client
      .setRules({ ...lists, address, sendMode, forgetApproved: fields.has('forgetApproved') })
      .catch(({ message }: Error) => {
        // The server names a bad entry by its place in the list.
        throw new Error(message.replace(/(\w+)\.(\d+):/g, (_, name, at) => `“${lists[name]?.[at]}”`))
      })
    onClose()
  }

  if (error) {
    return (
      <ShownDialog {...dialog}>
        <Problem error={error} />
      </ShownDialog>
    )
  }
  if (!value) return null
  const { rules, inherited, approvedRecipients } = value
  return (
    <FormDialog {...dialog} submit="Save" onSubmit={save}>
      <label>
        Mail that waits for your approval
        <select name="sendMode">
          {Object.entries(MODES).map(([mode, label]) => (
            <option key={mode} value={mode} selected={mode === rules.sendMode}>
              {label}
            </option>
          ))}
        </select>
      </label>
      <p class="quiet">
        A list holds addresses, domains, and *.example.com for subdomains, one on each line. The rules bind
        this identity’s children too.
      </p>
      {NAMES.map((name) => (
        <ListField key={name} name={name} entries={rules[name]} />
      ))}
      {approvedRecipients.length > 0 && (
        <label class="choice">
          <input type="checkbox" name="forgetApproved" />
          Make approved recipients new again: {approvedRecipients.join(', ')}
        </label>
      )}
      {inherited.map((above) => (
        <Inherited key={above.address} {...above} />
      ))}
    </FormDialog>
  )
}
