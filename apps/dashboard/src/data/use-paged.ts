import { useEffect, useMemo, useState } from 'preact/hooks'

export const PAGE_SIZE = 50

interface Slice<Item> {
  items: Item[]
  nextCursor?: string | null
}

export interface Paged<Item> {
  /** Undefined until the first page has come. */
  items?: Item[]
  error?: Error
  keyOf(item: Item): string
  /** Undefined at the end of the list. */
  more?(): Promise<void>
  /** Fetches the first page again, keeping the later ones. */
  refresh(): Promise<void>
  /** Shows a change that the user has just made, wherever in the list it is. */
  edit(change: (items: Item[]) => Item[]): void
}

/** A newest-first list, which starts again when `inputs` change. */
export function usePaged<Item>(
  load: (cursor: string | undefined) => Promise<Slice<Item>>,
  keyOf: (item: Item) => string,
  inputs: unknown[],
): Paged<Item> {
  type State = Partial<Slice<Item>> & { error?: Error; paged?: boolean }
  const [state, setState] = useState<State>({})
  const run = useMemo(() => ({ wanted: true }), inputs)

  async function fetchPage(
    cursor: string | undefined,
    merge: (page: Slice<Item>, old: State) => State,
  ): Promise<void> {
    const change = await load(cursor).then(
      (page) => (old: State) => merge(page, old),
      (error: Error) => (old: State) => ({ ...old, error }),
    )
    if (run.wanted) setState(change)
  }

  function onTop(page: Slice<Item>, { items = [], nextCursor, paged }: State): State {
    const last = page.items.at(-1)
    const joint = paged && last ? items.findIndex((item) => keyOf(item) === keyOf(last)) : -1
    // With no overlap there may be a gap, so the later pages are dropped.
    return joint < 0 ? page : { items: [...page.items, ...items.slice(joint + 1)], nextCursor, paged }
  }

  useEffect(() => {
    setState({})
    void fetchPage(undefined, (page) => page)
    return () => {
      run.wanted = false
    }
  }, [run])

  const { items, error, nextCursor } = state
  const append = (page: Slice<Item>, old: State): State =>
    old.nextCursor === nextCursor
      ? { ...page, items: [...(old.items ?? []), ...page.items], paged: true }
      : old
  return {
    items,
    error,
    keyOf,
    more: nextCursor ? () => fetchPage(nextCursor, append) : undefined,
    refresh: () => fetchPage(undefined, onTop),
    edit: (change) => setState((old) => ({ ...old, items: old.items && change(old.items) })),
  }
}
