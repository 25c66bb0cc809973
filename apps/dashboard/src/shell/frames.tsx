import type { ComponentChildren, VNode } from 'preact'
import { Icon } from '../components/icon.tsx'
import { Problem } from '../components/notice.tsx'
import type { Action } from '../data/use-action.ts'
import type { Page } from '../pages/page.ts'
import { pages } from '../pages/registry.ts'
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
  return (
    <div class="shell">
      <header class="sidebar">
        <Brand />
        <nav aria-label="Pages">
          {pages.map(
            ({ path, title, icon, needs }) =>
              icon &&
              can(needs) && (
                <a
                  key={path}
                  class="row"
                  href={path}
                  aria-current={path === current?.path ? 'page' : undefined}
                >
                  <Icon path={icon} />
                  {title}
                </a>
              ),
          )}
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
    </div>
  )
}
