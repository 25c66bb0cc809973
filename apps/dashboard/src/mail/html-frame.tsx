import createPurifier, { type WindowLike } from 'dompurify'
import type { VNode } from 'preact'

const BASE_STYLE =
  'body { margin: 16px; font: 14px/1.5 Inter, system-ui, sans-serif; overflow-wrap: break-word }'
// A mail sized in vh grows with its frame, for ever.
const MAX_HEIGHT = 20_000
const MAX_EMBEDDED = 30

export interface HtmlFrameProps {
  html: string
  /** A data: URL for an image that came with the mail. */
  embedded?(contentId: string): Promise<string | undefined>
}

function show(frame: HTMLIFrameElement, { html, embedded }: HtmlFrameProps): void {
  const page = frame.contentDocument
  if (!page) return
  // Parsed by the frame's own window, whose policy lets the mail keep its styles.
  const root = createPurifier(frame.contentWindow as unknown as WindowLike).sanitize(html, {
    WHOLE_DOCUMENT: true,
    RETURN_DOM: true,
    USE_PROFILES: { html: true },
    FORBID_TAGS: ['form', 'audio', 'video', 'source', 'track'],
    FORBID_ATTR: ['srcset', 'background', 'download'],
  }) as HTMLElement

  for (const link of root.querySelectorAll('a, area')) {
    if (!/^(https?:\/\/|mailto:)/i.test(link.getAttribute('href') ?? '')) link.removeAttribute('href')
    link.setAttribute('target', '_blank')
    link.setAttribute('rel', 'noopener noreferrer')
  }
  const wanted = new Map<string, Promise<string | undefined> | undefined>()
  for (const image of root.querySelectorAll('img:not([src^="data:"])')) {
    const contentId = /^cid:(.+)/i.exec(image.getAttribute('src') ?? '')?.[1]
    image.removeAttribute('src')
    if (!contentId) continue
    if (!wanted.has(contentId) && wanted.size < MAX_EMBEDDED) wanted.set(contentId, embedded?.(contentId))
    void wanted.get(contentId)?.then((url) => url && image.setAttribute('src', url))
  }
  root.prepend(Object.assign(page.createElement('style'), { textContent: BASE_STYLE }))
  page.documentElement.replaceWith(root)

  new ResizeObserver(() => {
    frame.style.height = `${Math.min(root.scrollHeight, MAX_HEIGHT)}px`
  }).observe(root)
}

/**
 * A stranger's HTML, behind three walls: it is sanitised, the sandbox runs no script, and the frame's content
 * security policy fetches nothing. The frame shares our origin only so that we can fill and measure it.
 */
export function HtmlFrame(props: HtmlFrameProps): VNode {
  return (
    <iframe
      class="mail-html"
      title="The message"
      src="/ui/mail-frame"
      sandbox="allow-same-origin allow-popups allow-popups-to-escape-sandbox"
      onLoad={({ currentTarget }) => show(currentTarget, props)}
    />
  )
}
