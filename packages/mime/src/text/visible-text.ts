import type { VisibleBody } from '../visible.ts'
import { withLineFeeds, withoutInvisible } from './clean.ts'
import { findUrls } from './find-urls.ts'

/** A text/plain body as a person sees it. */
export function visibleText(text: string): VisibleBody {
  const visible = withLineFeeds(withoutInvisible(text))
  return { text: visible, links: findUrls(visible), emphasis: [] }
}
