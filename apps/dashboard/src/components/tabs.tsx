import type { VNode } from 'preact'
import './tabs.css'

interface TabsProps {
  names: string[]
  current: string
  onChange(name: string): void
}

export function Tabs({ names, current, onChange }: TabsProps): VNode {
  return (
    <div class="tabs">
      {names.map((name) => (
        <button key={name} type="button" aria-current={name === current} onClick={() => onChange(name)}>
          {name}
        </button>
      ))}
    </div>
  )
}
