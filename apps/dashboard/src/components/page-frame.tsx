import type { ComponentChildren, VNode } from 'preact'
import { Icon } from './icon.tsx'
import './page.css'

interface PageFrameProps {
  title: string
  /** The list that this page is an item of. */
  back?: { href: string; title: string }
  /** Filters and buttons, beside the title. */
  tools?: ComponentChildren
  children: ComponentChildren
}

export function PageFrame({ title, back, tools, children }: PageFrameProps): VNode {
  return (
    <div class="page stack">
      {back && (
        <a class="row up" href={back.href}>
          <Icon path="M15 5l-7 7 7 7" />
          {back.title}
        </a>
      )}
      <header class="row wrap">
        <h1>{title}</h1>
        {tools}
      </header>
      {children}
    </div>
  )
}
