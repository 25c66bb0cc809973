import { domainOf } from '@openagentemail/tool-schema'
import type { VNode } from 'preact'
import { useState } from 'preact/hooks'
import { FormDialog } from '../../components/dialog.tsx'
import { optionalText, textOf } from '../../components/form.tsx'
import { Problem } from '../../components/notice.tsx'
import { Tabs } from '../../components/tabs.tsx'
import { useLoad } from '../../data/use-load.ts'
import { useSession } from '../../shell/session.ts'
import { OAuthFields, oauthClient, ServerFields, servers } from './fields.tsx'

const OTHER = 'other'

export function AddDialog({ onDone, onClose }: { onDone(): Promise<void>; onClose(): void }): VNode {
  const { client } = useSession()
  const { value: { providers = [] } = {}, error } = useLoad(() => client.listAccountProviders(), [])
  const [domain, setDomain] = useState('')
  const [chosen, setChosen] = useState<string>()
  const [method, setMethod] = useState('Password')
  const provider = providers.find(({ id, domains }) => (chosen ? id === chosen : domains.includes(domain)))
  const ways = provider?.signIn ?? ['password']
  const byOAuth = ways.includes('oauth') && (method === 'OAuth' || !ways.includes('password'))

  async function add(fields: FormData): Promise<void> {
    const account = {
      email: textOf(fields, 'email'),
      id: optionalText(fields, 'id'),
      ...(provider ? { provider: provider.id } : servers(fields)),
    }
    if (byOAuth)
      location.assign((await client.startAccountAuthorization({ ...account, ...oauthClient(fields) })).url)
    else await client.addAccount({ ...account, password: textOf(fields, 'password') }).then(onDone)
  }

  return (
    <FormDialog
      title="Add an account"
      submit={byOAuth ? 'Go on to sign in' : 'Test and save'}
      onSubmit={add}
      onClose={onClose}
    >
      <Problem error={error} />
      <label>
        Email address
        <input
          name="email"
          type="email"
          required
          autocomplete="off"
          onInput={({ currentTarget }) => setDomain(domainOf(currentTarget.value.toLowerCase()))}
        />
      </label>
      <label>
        Provider
        <select
          value={provider?.id ?? OTHER}
          onChange={({ currentTarget }) => setChosen(currentTarget.value)}
        >
          <option value={OTHER}>Another, by IMAP and SMTP</option>
          {providers.map(({ id, name }) => (
            <option key={id} value={id}>
              {name}
            </option>
          ))}
        </select>
      </label>
      {provider ? (
        <p class="quiet">
          Connects to {provider.imap.host} and {provider.smtp.host}. {provider.help}
        </p>
      ) : (
        <ServerFields />
      )}
      {ways.length > 1 && <Tabs names={['Password', 'OAuth']} current={method} onChange={setMethod} />}
      {byOAuth ? (
        <OAuthFields hasTenants={provider?.id === 'outlook'} />
      ) : (
        <label>
          Password
          <input name="password" type="password" required autocomplete="new-password" />
        </label>
      )}
      <label>
        Id that agents call it by
        <input name="id" placeholder="Made from the address" autocomplete="off" />
      </label>
    </FormDialog>
  )
}
