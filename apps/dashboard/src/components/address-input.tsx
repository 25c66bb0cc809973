import type { InputHTMLAttributes, VNode } from 'preact'
import { useId, useState } from 'preact/hooks'
import { useInboxes } from '../data/use-inboxes.ts'

interface AddressInputProps
  extends Pick<InputHTMLAttributes, 'name' | 'required' | 'placeholder' | 'aria-label'> {
  initial?: string
  /** Gets an address once it is whole, and '' once the field is cleared. */
  onPick?(address: string): void
}

/** A field for one of the user's own addresses, which suggests them as it is typed in. */
export function AddressInput({ initial = '', onPick, ...attributes }: AddressInputProps): VNode {
  const id = useId()
  const [text, setText] = useState(initial)
  const { items = [] } = useInboxes(text === initial ? '' : text)
  return (
    <>
      <input
        {...attributes}
        class="grow"
        list={id}
        autocomplete="off"
        value={text}
        onKeyDown={({ key }) => key === 'Enter' && onPick?.(text.trim())}
        onInput={({ currentTarget: { value } }) => {
          setText(value)
          if (value === '' || items.some(({ address }) => address === value)) onPick?.(value)
        }}
      />
      <datalist id={id}>
        {items.map(({ address }) => (
          <option key={address} value={address} />
        ))}
      </datalist>
    </>
  )
}
