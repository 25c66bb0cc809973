import { LIMITS, MailLimitError } from '../limits.ts'
import { BLOCKS, FORMATTING, HEADINGS, SCOPES, TABLE_PARTS } from './elements.ts'

interface Entry {
  /** The positions of all open elements with this name. */
  namesakes: number[]
  /** Positions of the nearest block and scope, this element included. */
  block: number
  scope: number
  /** Its end tag came inside a block, so it ends with that block. */
  ended: boolean
}

/** Any heading's end tag ends any heading. */
function keyOf(name: string): string {
  return HEADINGS.has(name) ? 'h1' : name
}

/**
 * Decides where elements end when tags are missing or stray, after the HTML standard's tree construction.
 * Ending a hidden element sooner than a browser does would leak its text, and later would lose real text.
 * Every step takes constant time, whatever the depth.
 */
export class OpenElements {
  readonly #stack: Entry[] = []
  readonly #positions = new Map<string, number[]>()
  readonly #onClose: () => void

  constructor(onClose: () => void) {
    this.#onClose = onClose
  }

  has(name: string): boolean {
    return this.#last(name) >= 0
  }

  /** Closes what a start tag implies the end of. */
  makeRoomFor(name: string): void {
    if (TABLE_PARTS.has(name)) this.#makeRoomInTable(name)
    else if (name === 'a') this.end(name)
    else if (name === 'li' && this.#last('li') > Math.max(this.#last('ul'), this.#last('ol'))) this.end(name)
    else if (name === 'dd' || name === 'dt') {
      const item = Math.max(this.#last('dd'), this.#last('dt'))
      if (item > this.#last('dl')) this.#closeInScope(item)
    }
    if (!BLOCKS.has(name)) return
    this.#closeInScope(this.#last('p'))
    // An HTML block breaks out of an unclosed drawing.
    if (!this.has('foreignobject')) this.#closeInScope(this.#last('svg'))
  }

  push(name: string): void {
    const position = this.#stack.length
    if (position >= LIMITS.htmlDepth) throw new MailLimitError('htmlDepth')
    const parent = this.#stack.at(-1)
    let namesakes = this.#positions.get(keyOf(name))
    if (!namesakes) {
      namesakes = []
      this.#positions.set(keyOf(name), namesakes)
    }
    namesakes.push(position)
    this.#stack.push({
      namesakes,
      block: BLOCKS.has(name) || TABLE_PARTS.has(name) ? position : (parent?.block ?? -1),
      scope: SCOPES.has(name) ? position : (parent?.scope ?? -1),
      ended: false,
    })
  }

  end(name: string): void {
    const position = this.#last(keyOf(name))
    const top = this.#stack.at(-1)
    const entry = position < 0 ? undefined : this.#stack[position]
    if (!entry || !top) return
    if (name === 'template') this.closeFrom(position)
    else if (name === 'table' || TABLE_PARTS.has(name)) {
      if (position >= Math.max(this.#last('table'), this.#last('template'))) this.closeFrom(position)
    } else if (BLOCKS.has(name) || position > top.block) this.#closeInScope(position)
    else if (FORMATTING.has(name) && position > top.scope) entry.ended = true
  }

  closeFrom(position: number): void {
    while (this.#stack.length > position || this.#stack.at(-1)?.ended) {
      this.#stack.pop()?.namesakes.pop()
      this.#onClose()
    }
  }

  #makeRoomInTable(name: string): void {
    let parent = Math.max(this.#last('table'), this.#last('template'))
    const isCell = name === 'td' || name === 'th'
    if (isCell || name === 'tr') {
      parent = Math.max(parent, this.#last('tbody'), this.#last('thead'), this.#last('tfoot'))
    }
    if (isCell) parent = Math.max(parent, this.#last('tr'))
    if (parent >= 0) this.closeFrom(parent + 1)
    else this.end(name)
  }

  #closeInScope(position: number): void {
    if (position >= 0 && position >= (this.#stack.at(-1)?.scope ?? -1)) this.closeFrom(position)
  }

  #last(name: string): number {
    return this.#positions.get(name)?.at(-1) ?? -1
  }
}
