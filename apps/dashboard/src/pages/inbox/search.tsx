import type { VNode } from 'preact'
import { useState } from 'preact/hooks'
import { Form, optionalText } from '../../components/form.tsx'

const FILTERS = [
  ['from', 'From', 'text'],
  ['to', 'To', 'text'],
  ['after', 'First day', 'date'],
  ['before', 'Last day', 'date'],
  ['label', 'Label', 'text'],
] as const
const NAMES = ['q', 'files', ...FILTERS.map(([name]) => name)] as const

export type Search = Partial<Record<(typeof NAMES)[number], string>>

export function searchIn(valueFor: (name: string) => string | null | undefined): Search {
  return Object.fromEntries(NAMES.map((name) => [name, valueFor(name) || undefined]))
}

/** The user's own midnight, where the server would take a bare date as UTC. */
function midnight(day: string | undefined, daysLater: number): string | undefined {
  if (!day) return undefined
  const date = new Date(`${day}T00:00`)
  date.setDate(date.getDate() + daysLater)
  return date.toJSON() ?? day
}

export function filtersOf({ files, after, before, ...words }: Search): Omit<Search, 'files'> & {
  hasAttachment?: true
} {
  return {
    ...words,
    after: midnight(after, 0),
    before: midnight(before, 1),
    hasAttachment: files ? true : undefined,
  }
}

export function SearchForm({ search, onSearch }: { search: Search; onSearch(search: Search): void }): VNode {
  const { q, ...filters } = search
  const used = Object.values(filters).filter(Boolean).length
  const [open, setOpen] = useState(false)
  return (
    <Form onSubmit={(fields) => onSearch(searchIn((name) => optionalText(fields, name)))}>
      <div class="row">
        <input
          class="grow"
          type="search"
          name="q"
          aria-label="Search mail"
          placeholder="Search"
          defaultValue={q}
        />
        <button type="button" aria-expanded={open} onClick={() => setOpen(!open)}>
          {used > 0 ? `Filters (${used})` : 'Filters'}
        </button>
        {(q || used > 0) && (
          <button type="button" onClick={() => onSearch(searchIn(() => undefined))}>
            Clear
          </button>
        )}
      </div>
      <div class="search-filters" hidden={!open}>
        {FILTERS.map(([name, label, type]) => (
          <label key={name}>
            {label}
            <input name={name} type={type as 'text'} defaultValue={search[name]} />
          </label>
        ))}
        <label class="choice">
          <input type="checkbox" name="files" defaultChecked={Boolean(search.files)} />
          Has a file
        </label>
        <button type="submit">Search</button>
      </div>
    </Form>
  )
}
