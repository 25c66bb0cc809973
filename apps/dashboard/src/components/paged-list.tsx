import type { ComponentChildren, VNode } from 'preact'
import { useAction } from '../data/use-action.ts'
import type { Paged } from '../data/use-paged.ts'
import { Problem } from './notice.tsx'
import './page.css'

interface PagedListProps<Item> {
  list: Paged<Item>
  empty: ComponentChildren
  children(items: Item[]): ComponentChildren
}

/** What every list has around its rows: its failure, its empty state and its next page. */
export function PagedList<Item>({
  list: { items, error, more },
  empty,
  children,
}: PagedListProps<Item>): VNode {
  const next = useAction(async () => more?.())
  return (
    <>
      <Problem error={error} />
      {items && (items.length > 0 ? children(items) : empty)}
      {more && (
        <div class="more">
          <button type="button" disabled={next.busy} onClick={() => next.run()}>
            Show more
          </button>
        </div>
      )}
    </>
  )
}
