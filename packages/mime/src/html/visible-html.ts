import { oneLine, withoutInvisible } from '../text/clean.ts'
import { findUrls, isWebUrl } from '../text/find-urls.ts'
import type { Span, VisibleBody, VisibleLink } from '../visible.ts'
import type { Appearance } from './appearance.ts'
import { BLOCKS, PARAGRAPHS } from './elements.ts'
import { isButtonImage, isEmphasised, looksLikeButton } from './prominence.ts'
import { TextLayout, UNSTARTED } from './text-layout.ts'
import { type ShownElement, type VisibleVisitor, walkVisible } from './walk-visible.ts'

/** An open element, and the text it covers. */
interface Box extends Span {
  row: Span | undefined
  list: { next: number | null; depth: number } | undefined
  link: VisibleLink | undefined
  imagesBefore: number
}

const MAX_LIST_INDENT = 6

/** An HTML body as a person sees it. Throws `MailLimitError` past the depth limit. */
export function visibleHtml(html: string): VisibleBody {
  const reader = new BodyReader()
  walkVisible(html, reader)
  return reader.body()
}

class BodyReader implements VisibleVisitor {
  readonly #layout = new TextLayout()
  readonly #boxes: Box[] = []
  readonly #links: VisibleLink[] = []
  readonly #emphasis: Span[] = []
  #images = 0

  open(element: ShownElement): void {
    const { name, attributes } = element
    const parent = this.#boxes.at(-1)
    const box: Box = {
      start: UNSTARTED,
      end: UNSTARTED,
      row: parent?.row,
      list: parent?.list,
      link: name === 'a' ? linkOf(element) : parent?.link,
      imagesBefore: this.#images,
    }
    this.#boxes.push(box)
    this.#separate(element)
    if (name === 'br') this.#layout.lineBreak()
    else if (name === 'tr' || name === 'table') box.row = box
    else if ((name === 'td' || name === 'th') && box.row) this.#layout.cell(box.row)
    else if (name === 'ul' || name === 'ol') {
      const next = name === 'ol' ? Number.parseInt(attributes.get('start') ?? '', 10) || 1 : null
      box.list = { next, depth: Math.min((box.list?.depth ?? -1) + 1, MAX_LIST_INDENT) }
    } else if (name === 'li') {
      const { list } = box
      this.#layout.bullet('  '.repeat(list?.depth ?? 0) + (list?.next ? `${list.next++}. ` : '- '))
    } else if (name === 'img' && box.link && !element.appearance.invisible) {
      this.#images++
      // Above all text, an image of this size is the sender's logo.
      box.link.button ||= this.#layout.text !== '' && isButtonImage(element)
      this.#layout.words(` ${oneLine(attributes.get('alt') ?? '')} `)
    }
    this.#layout.begin(box)
  }

  text(text: string, { preformatted }: Appearance): void {
    if (preformatted) this.#layout.preformatted(text)
    else this.#layout.words(text)
  }

  close(element: ShownElement): void {
    const box = this.#boxes.pop()
    if (!box) return
    this.#layout.finish(box)
    this.#separate(element)
    if (element.name === 'li') this.#layout.bullet('')
    const { start, end, link } = box
    if (start < end && isEmphasised(element)) this.#emphasis.push({ start, end })
    if (link && element.name === 'a' && (start < end || this.#images > box.imagesBefore)) {
      this.#links.push(Object.assign(link, { start, end }))
    }
    const last = link ?? this.#links.at(-1)
    const fillsBox = link !== undefined || (last?.start === start && last.end === end)
    if (last && fillsBox && start < end && !last.button) last.button = looksLikeButton(element)
  }

  body(): VisibleBody {
    const { text } = this.#layout
    const anchors = this.#links.sort(byStart)
    let next = 0
    const writtenOut = findUrls(text).filter(({ start, end }) => {
      while ((anchors[next]?.end ?? Infinity) <= start) next++
      return (anchors[next]?.start ?? Infinity) >= end
    })
    return { text, links: anchors.concat(writtenOut).sort(byStart), emphasis: distinct(this.#emphasis) }
  }

  #separate({ name, style }: ShownElement): void {
    const display = style.get('display')?.value ?? ''
    const isBlock = BLOCKS.has(name) || name === 'tr' || name === 'caption' || name === 'option'
    if (name === 'td' || name === 'th' || display === 'table-cell') this.#layout.space()
    else if (display.startsWith('inline')) {
      if (isBlock && display !== 'inline') this.#layout.space()
    } else if (PARAGRAPHS.has(name)) this.#layout.block(2)
    else if (isBlock || (name !== 'img' && /^(?:block|flex|grid|table)/.test(display))) this.#layout.block(1)
  }
}

function linkOf({ attributes }: ShownElement): VisibleLink | undefined {
  // A browser drops the line breaks and tabs in a URL.
  const url = withoutInvisible(attributes.get('href') ?? '')
    .replace(/[\t\n\r]/g, '')
    .trim()
  return isWebUrl(url) ? { url, start: 0, end: 0, button: false } : undefined
}

function byStart(a: Span, b: Span): number {
  return a.start - b.start || a.end - b.end
}

function distinct(spans: Span[]): Span[] {
  return spans
    .sort(byStart)
    .filter((span, index) => index === 0 || byStart(span, spans[index - 1] ?? span) !== 0)
}
