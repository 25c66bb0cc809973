import { withoutInvisible } from '../text/clean.ts'
import { type Appearance, appearanceOf, PAGE, showsText } from './appearance.ts'
import type { Declarations } from './declarations.ts'
import { isRemoved } from './hiding.ts'
import { StyleSheet } from './style-sheet.ts'
import { type Attributes, walkHtml } from './walk.ts'

export interface ShownElement {
  name: string
  attributes: Attributes
  style: Declarations
  appearance: Appearance
  inherited: Appearance
}

export interface VisibleVisitor {
  open(element: ShownElement): void
  text(text: string, appearance: Appearance): void
  close(element: ShownElement): void
}

// Senders pad a preheader with these. A joiner that follows a letter or an emoji is doing its real job.
const FILLER = /[\u2800\u3164]|\u034f|(?<=^|\s|\u034f)[\u200c-\u200f]+/g

const BEYOND_PLAIN_ASCII = /[^ -~\t-\r]/

function shownCharacters(text: string): string {
  return BEYOND_PLAIN_ASCII.test(text) ? withoutInvisible(text).replace(FILLER, '') : text
}

/** Visits only what a person would see. */
export function walkVisible(html: string, visitor: VisibleVisitor): void {
  const sheet = new StyleSheet(html)
  const open: ShownElement[] = []
  let removedDepth = 0
  walkHtml(html, {
    open(name: string, attributes: Attributes): void {
      const style = removedDepth === 0 && sheet.declarationsFor(name, attributes)
      if (!style || isRemoved(name, attributes, style)) {
        removedDepth++
        return
      }
      const inherited = open.at(-1)?.appearance ?? PAGE
      const appearance = appearanceOf(name, attributes, style, inherited)
      const element = { name, attributes, style, appearance, inherited }
      open.push(element)
      visitor.open(element)
    },
    text(text: string): void {
      if (removedDepth > 0) return
      const appearance = open.at(-1)?.appearance ?? PAGE
      if (showsText(appearance)) visitor.text(shownCharacters(text), appearance)
      // Hidden text still parts its neighbours, unless it takes up no room.
      else if (appearance.fontSize > 0 || /^\s/.test(text)) visitor.text(' ', appearance)
    },
    close(): void {
      if (removedDepth > 0) {
        removedDepth--
        return
      }
      const element = open.pop()
      if (element) visitor.close(element)
    },
  })
}
