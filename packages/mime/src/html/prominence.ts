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
export function looksLikeButton({ name, attributes, style, appearance, inherited }: ShownElement): boolean {
  const { background } = appearance
  const behind = inherited.background
  return (
    (background !== behind && !(background && behind && blendsIn(background, behind))) ||
    (style.has('border-radius') && style.has('padding')) ||
    name === 'button' ||
    attributes.get('role') === 'button' ||
    /btn|button|\bcta\b/i.test(attributes.get('class') ?? '')
  )
}

/** Wider than an icon, smaller than a banner, and not named as a logo or an app store's badge. */
export function isButtonImage({ attributes, style }: ShownElement): boolean {
  const size = (side: string): number => pixels(style.get(side)?.value) || Number(attributes.get(side))
  const [width, height] = [size('width'), size('height')]
  const isButtonSized = width <= 400 && height >= 28 && height <= 80 && width >= 2.5 * height
  return isButtonSized && !/logo|badge|store|play/i.test(attributes.get('src')?.split('/').at(-1) ?? '')
}
