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
  needs: Need
  View: FunctionComponent<PageProps>
}
