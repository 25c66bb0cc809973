import type { VNode } from 'preact'
import { useState } from 'preact/hooks'
import { NewAddressFields } from '../../components/new-address.tsx'
import { Problem } from '../../components/notice.tsx'
import { useInboxes } from '../../data/use-inboxes.ts'
import './consent.css'

/** The field `identity`: an address, or '' for a new one. Nothing is chosen for the owner. */
export function IdentityChoice(): VNode {
  const [search, setSearch] = useState('')
  const [chosen, setChosen] = useState<string>()
  const { items = [], error } = useInboxes(search)
  const option = (value: string, label: string): VNode => (
    <label key={value} class="choice">
      <input
        type="radio"
        name="identity"
        value={value}
        required
        checked={chosen === value}
        onChange={() => setChosen(value)}
      />
      {label}
    </label>
  )
  return (
    <>
      <fieldset class="identity-choice" aria-label="Identity">
        <input
          type="search"
          aria-label="Search identities"
          placeholder="Search identities"
          onInput={({ currentTarget }) => setSearch(currentTarget.value)}
          // Enter would approve.
          onKeyDown={(event) => event.key === 'Enter' && event.preventDefault()}
        />
        <div>
          {option('', 'Create a new identity')}
          {items.map(({ address }) => option(address, address))}
        </div>
      </fieldset>
      <Problem error={error} />
      {chosen === '' && <NewAddressFields />}
    </>
  )
}
