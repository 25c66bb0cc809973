import { blendsIn, type Colour, paintOver, parseColour, WHITE } from './colour.ts'
import type { Declarations } from './declarations.ts'
import { HEADINGS } from './elements.ts'
import { DEFAULT_FONT_SIZE, pixels } from './hiding.ts'
import type { Attributes } from './walk.ts'

/** What an element hands down to its descendants, each of which may undo it. */
export interface Appearance {
  fontSize: number
  /** Null where it is not known. */
  colour: Colour | null
  background: Colour | null
  invisible: boolean
  /** In a box of no height that does not clip: a preheader, or the frame of an overlay. */
  flattened: boolean
  preformatted: boolean
}

export const PAGE: Appearance = {
  fontSize: DEFAULT_FONT_SIZE,
  colour: null,
  background: WHITE,
  invisible: false,
  flattened: false,
  preformatted: false,
}

const SMALLEST_LEGIBLE_FONT = 3

export function appearanceOf(
  name: string,
  attributes: Attributes,
  style: Declarations,
  parent: Appearance,
): Appearance {
  const isBare = style.size === 0 && attributes.size === 0
  if (isBare && name !== 'table' && name !== 'pre' && !HEADINGS.has(name)) return parent
  const visibility = style.get('visibility')?.value
  const whiteSpace = style.get('white-space')?.value
  const laidOut = style.size > 0 || name === 'table'
  return {
    fontSize: fontSizeOf(name, attributes, style, parent.fontSize),
    colour: colourOf(name, attributes, style, parent.colour),
    background: backgroundOf(attributes, style, parent.background),
    invisible:
      visibility === 'hidden' || visibility === 'collapse' || (parent.invisible && visibility !== 'visible'),
    flattened:
      (pixels(style.get('max-height')?.value) === 0 && !style.has('overflow')) ||
      (parent.flattened && !laidOut),
    preformatted: whiteSpace
      ? /^(?:pre|break-spaces)/.test(whiteSpace)
      : name === 'pre' || parent.preformatted,
  }
}

export function showsText({ fontSize, colour, background, invisible, flattened }: Appearance): boolean {
  if (invisible || flattened || fontSize < SMALLEST_LEGIBLE_FONT) return false
  return !(colour && background && blendsIn(colour, background))
}

function fontSizeOf(name: string, attributes: Attributes, style: Declarations, inherited: number): number {
  const declared = style.get('font-size')?.value
  if (declared === undefined) {
    if (name === 'font' && attributes.has('size')) return legacyFontSize(attributes.get('size') ?? '')
    return HEADINGS.has(name) ? inherited * 1.5 : inherited
  }
  if (/^(?:inherit|unset|smaller|larger)$/.test(declared)) return inherited
  const size = pixels(declared, inherited)
  if (size >= 0) return size
  return declared.includes('x-large') ? 1.5 * DEFAULT_FONT_SIZE : DEFAULT_FONT_SIZE
}

function legacyFontSize(size: string): number {
  return /^(?:[5-7]|\+[2-7])$/.test(size) ? 1.5 * DEFAULT_FONT_SIZE : DEFAULT_FONT_SIZE
}

function colourOf(
  name: string,
  attributes: Attributes,
  style: Declarations,
  inherited: Colour | null,
): Colour | null {
  const legacy =
    name === 'font' ? attributes.get('color') : name === 'body' ? attributes.get('text') : undefined
  const declared = style.get('color')?.value ?? legacy?.trim().toLowerCase()
  // A link has a colour of its own.
  if (!declared) return name === 'a' && attributes.has('href') ? null : inherited
  return /^(?:inherit|unset|currentcolor)$/.test(declared) ? inherited : parseColour(declared)
}

function backgroundOf(attributes: Attributes, style: Declarations, behind: Colour | null): Colour | null {
  if (attributes.get('background') || (style.get('background-image')?.value ?? 'none') !== 'none') return null
  // A positioned element may lie over a picture.
  const below = /^(?:absolute|fixed)$/.test(style.get('position')?.value ?? '') ? null : behind
  const declared = style.get('background-color')?.value ?? attributes.get('bgcolor')?.trim().toLowerCase()
  if (!declared || /^(?:inherit|initial|unset|none)$/.test(declared)) return below
  const colour = parseColour(declared)
  if (!colour || colour[3] === 1) return colour
  return below && paintOver(colour, below)
}
