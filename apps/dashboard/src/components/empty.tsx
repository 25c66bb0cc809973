import type { ComponentChildren, VNode } from 'preact'
import './notice.css'

/** Says why there is nothing here, and what to do next. */
export function Empty({ title, children }: { title: string; children?: ComponentChildren }): VNode {
  return (
    <div class="empty stack">
      <h2>{title}</h2>
      {children}
    </div>
  )
}
