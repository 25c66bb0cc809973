import type { ComponentChildren, VNode } from 'preact'
import { useState } from 'preact/hooks'
import { Icon } from '../components/icon.tsx'
import { Problem } from '../components/notice.tsx'
import type { Action } from '../data/use-action.ts'
import type { Page } from '../pages/page.ts'
import { pages } from '../pages/registry.ts'
import { Alerts } from './alerts.tsx'
import logo from './logo.svg'
import { useSession } from './session.ts'
import './shell.css'

function Brand(): VNode {
  return (
    <div class="brand row">
      <img src={logo} alt="" width={22} height={22} />
      OpenAgentEmail
    </div>
  )
}

/** For a page that asks one thing, with no way to wander off. */
export function Card({ children }: { children: ComponentChildren }): VNode {
  return (
    <main class="card stack">
      <Brand />
      {children}
    </main>
  )
}

interface ShellProps {
  current: Page | undefined
  leave: Action<[]>
  children: ComponentChildren
}

export function Shell({ current, leave, children }: ShellProps): VNode {
  const { can, address } = useSession()
  const [open, setOpen] = useState(false)
  const listed = pages.filter(({ icon, needs }) => icon && can(needs))
  const daily = listed.filter((page) => !page.managing)
  const managing = listed.filter((page) => page.managing)
  const link = ({ path, title, icon = '', Count }: Page): VNode => (
    <a
      key={path}
      class="row"
      href={path}
      aria-current={path === current?.path ? 'page' : undefined}
      onClick={() => setOpen(false)}
    >
      <Icon path={icon} />
      <span class="grow">{title}</span>
      {Count && can('admin') && <Count />}
    </a>
  )
  return (
    <div class="shell">
      <header class="sidebar">
        <Brand />
        <button type="button" class="menu" aria-expanded={open} onClick={() => setOpen(!open)}>
          <Icon path="M4 6h16M4 12h16M4 18h16" />
          Menu
        </button>
        <nav aria-label="Pages">
          {daily.map(link)}
          {managing.length > 0 && <small class="quiet">Manage</small>}
          {managing.map(link)}
        </nav>
        <footer class="row">
          <span class="grow clip quiet" title={address}>
            {address ?? 'Owner'}
          </span>
          <button type="button" class="plain" onClick={() => leave.run()}>
            Sign out
          </button>
        </footer>
        <Problem error={leave.error} />
      </header>
      <main>{children}</main>
      {can('admin') && <Alerts />}
    </div>
  )
}
