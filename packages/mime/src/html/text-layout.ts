import type { Span } from '../visible.ts'

/** The `start` of a span that no text has been written in yet. */
export const UNSTARTED = -1

/** Lays out words. Gaps are held back until more text follows, so nested blocks make one break and not many. */
export class TextLayout {
  text = ''
  #breaks = 0
  #space = false
  #bullet = ''
  #lastBreakAt = -1
  /** The row whose next cell is waiting for its first text. */
  #tabbedRow: Span | undefined
  #unstarted: Span[] = []

  /** Starts a span at the next text. */
  begin(span: Span): void {
    this.#unstarted.push(span)
  }

  /** Spans end innermost first. One that got no text is left empty, at the current position. */
  finish(span: Span): void {
    span.end = this.text.length
    if (span.start === UNSTARTED) {
      this.#unstarted.pop()
      span.start = span.end
    }
    if (this.#tabbedRow === span) this.#tabbedRow = undefined
  }

  space(): void {
    this.#space = true
  }

  /** Asks for at least this many line breaks. */
  block(breaks: number): void {
    this.#breaks = Math.max(this.#breaks, breaks)
  }

  lineBreak(): void {
    this.#breaks = Math.min(this.#breaks + 1, 2)
  }

  bullet(marker: string): void {
    this.#bullet = marker
  }

  /** One-line cells share a line, even when each wraps its text in a block. Columns of prose are stacked. */
  cell(row: Span): void {
    if (row.start === UNSTARTED) return
    if (this.#lastBreakAt < row.start) this.#tabbedRow = row
    else this.block(1)
  }

  words(text: string): void {
    const collapsed = text.replace(/[^\S ]\s*| \s+/g, ' ')
    if (collapsed.startsWith(' ')) this.space()
    this.#write(collapsed.trim())
    if (collapsed.endsWith(' ')) this.space()
  }

  preformatted(text: string): void {
    for (const [index, line] of text.split(/\r\n?|\n/).entries()) {
      if (index > 0) this.lineBreak()
      const kept = line.trimEnd()
      this.#write(kept.replaceAll('\xa0', ' '))
      if (kept !== line) this.space()
    }
  }

  #write(text: string): void {
    if (!text) return
    if (this.text) this.text += this.#gap()
    this.text += this.#bullet
    for (let span = this.#unstarted.pop(); span; span = this.#unstarted.pop()) span.start = this.text.length
    this.text += text
    this.#breaks = 0
    this.#space = false
    this.#bullet = ''
    this.#tabbedRow = undefined
  }

  #gap(): string {
    if (this.#tabbedRow) return '\t'
    if (this.#breaks === 0) return this.#space ? ' ' : ''
    this.#lastBreakAt = this.text.length
    return '\n'.repeat(this.#breaks)
  }
}
