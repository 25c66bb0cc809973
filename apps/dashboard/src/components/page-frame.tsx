import type { ComponentChildren, VNode } from 'preact'
import './page.css'

interface PageFrameProps {
  title: string
  /** Filters and buttons, beside the title. */
  tools?: ComponentChildren
  children: ComponentChildren
}

export function PageFrame({ title, tools, children }: PageFrameProps): VNode {
  return (
    <div class="page stack">
      <header class="row wrap">
        <h1>{title}</h1>
        {tools}
      </header>
      {children}
    </div>
  )
}
