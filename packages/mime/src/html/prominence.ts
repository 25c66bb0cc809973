import { blendsIn } from './colour.ts'
import { EMPHASISED } from './elements.ts'
import { pixels } from './hiding.ts'
import type { ShownElement } from './walk-visible.ts'

const LARGE_FONT = 20

/** Bold, large, monospace or letter-spaced. */
export function isEmphasised({ name, style, appearance, inherited }: ShownElement): boolean {
  const weight = style.get('font-weight')?.value ?? ''
  return (
    EMPHASISED.has(name) ||
    (appearance.fontSize >= LARGE_FONT && appearance.fontSize > inherited.fontSize) ||
    weight.startsWith('bold') ||
    Number(weight) >= 600 ||
    pixels(style.get('letter-spacing')?.value) >= 1 ||
    /mono|courier|consolas|menlo/.test(style.get('font-family')?.value ?? '')
  )
}

/** Filled, rounded or named like a button. It is one if a link is all that it holds. */
export function looksLikeButton({ attributes, style, appearance, inherited }: ShownElement): boolean {
  const { background } = appearance
  const behind = inherited.background
  return (
    (background !== behind && !(background && behind && blendsIn(background, behind))) ||
    (style.has('border-radius') && style.has('padding')) ||
    attributes.get('role') === 'button' ||
    /btn|button|\bcta\b/i.test(attributes.get('class') ?? '')
  )
}
