import type { VNode } from 'preact'
import { useState } from 'preact/hooks'
import { Icon } from './icon.tsx'
import './copy.css'

const SHOWN_MS = 1500

/** `what` completes the button's name, as in "Copy code". */
export function CopyButton({ text, what }: { text: string; what: string }): VNode {
  const [label, setLabel] = useState('Copy')
  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(text)
      setLabel('Copied')
      setTimeout(() => setLabel('Copy'), SHOWN_MS)
    } catch {
      // Browsers give the clipboard only to https and local pages.
      setLabel('Select it to copy')
    }
  }
  return (
    <button type="button" aria-label={`${label} ${what}`} onClick={copy}>
      <Icon path={label === 'Copied' ? 'M5 13l4 4L19 7' : 'M9 9h11v11H9zM5 15H4V4h11v1'} />
      {label}
    </button>
  )
}

export function Snippet({ text, what }: { text: string; what: string }): VNode {
  return (
    <div class="snippet row">
      <pre class="grow">{text}</pre>
      <CopyButton text={text} what={what} />
    </div>
  )
}
