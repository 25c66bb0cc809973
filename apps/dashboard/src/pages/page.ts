import type { FunctionComponent } from 'preact'
import type { Need } from '../shell/session.ts'

export interface PageProps {
  query: URLSearchParams
}

export interface Page {
  path: string
  title: string
  /** An SVG path for the menu. A page without one is not listed, and is shown alone. */
  icon?: string
  /** Listed under Manage, apart from the pages of every day. */
  managing?: true
  needs: Need
  View: FunctionComponent<PageProps>
  /** Beside the title in the owner's menu. */
  Count?: FunctionComponent
}
