import { useEffect, useState } from 'preact/hooks'

/** A link to a page, leaving out empty parameters. */
export function href(path: string, query: Record<string, string | undefined> = {}): string {
  const search = String(
    new URLSearchParams(Object.entries(query).filter((pair): pair is [string, string] => !!pair[1])),
  )
  return search ? `${path}?${search}` : path
}

export function navigate(to: string): void {
  history.pushState(null, '', to)
  dispatchEvent(new PopStateEvent('popstate'))
}

/** So that a plain <a> moves between pages without loading. */
function followLink(event: MouseEvent): void {
  const to = (event.target as Element).closest('a')?.getAttribute('href')
  if (!to?.startsWith('/ui') || event.metaKey || event.ctrlKey || event.shiftKey) return
  event.preventDefault()
  navigate(to)
}

export function useLocation(): URL {
  const [current, setCurrent] = useState(location.href)
  useEffect(() => {
    const listening = new AbortController()
    addEventListener('popstate', () => setCurrent(location.href), listening)
    addEventListener('click', followLink, listening)
    return () => listening.abort()
  }, [])
  return new URL(current)
}
