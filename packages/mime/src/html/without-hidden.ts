import { withoutInvisible } from '../text/clean.ts'
import { withoutComments } from './declarations.ts'
import { VOID } from './elements.ts'
import { escapeAttribute, escapeText } from './escape.ts'
import { type ShownElement, walkVisible } from './walk-visible.ts'

/** Others, such as `title` and `data-*`, can carry text that no one sees. */
const KEPT_ATTRIBUTES = new Set(
  'align bgcolor border color colspan dir face height href lang rowspan size start style valign width'.split(
    ' ',
  ),
)

/** The markup of what a person would see, without images. It is for reading: it is not made safe to render. */
export function withoutHidden(html: string): string {
  let kept = ''
  walkVisible(html, {
    open(element: ShownElement): void {
      if (element.name !== 'img') kept += `<${element.name}${attributesOf(element)}>`
    },
    text(text: string): void {
      kept += escapeText(text)
    },
    close({ name }: ShownElement): void {
      if (!VOID.has(name)) kept += `</${name}>`
    },
  })
  return withoutInvisible(kept)
}

function attributesOf({ attributes }: ShownElement): string {
  let written = ''
  for (const [name, value] of attributes) {
    if (!KEPT_ATTRIBUTES.has(name) || /^\s*(?:data|javascript):/i.test(value)) continue
    const kept = name === 'style' ? withoutComments(value).replace(/url\([^)]*\)?/gi, 'url()') : value
    written += ` ${name}="${escapeAttribute(kept)}"`
  }
  return written
}
