import { LANGUAGES, type Phrases, PRODUCTS } from './phrases.ts'

/** No program writes a longer marker line. The bound keeps every pattern's cost per line constant. */
export const MAX_MARKER_LENGTH = 300

const PRODUCT = `\\s?(?:${PRODUCTS})(?:[\\s-](?:${PRODUCTS}|\\d+)){0,3}\\s?`

/** A pattern's source that matches the field's phrases in any language, with `product` for each `*`. */
export function anyOf(field: keyof Phrases, product: string = PRODUCT): string {
  const phrases = new Set(Object.values(LANGUAGES).flatMap((language) => language[field]?.split('|') ?? []))
  const source = [...phrases]
    .join('|')
    .replaceAll('.', '\\.')
    .replaceAll("'", "['’]")
    .replaceAll(' ', '\\s')
    .replaceAll('*', product)
  return `(?:${source})`
}

/** Like `anyOf`, but not inside a word of a script that has spaces between words. */
export function anyWordOf(field: keyof Phrases): string {
  return `(?<![a-zà-ÿа-я])${anyOf(field)}(?![a-zà-ÿа-я])`
}

/** A line as patterns see it: trimmed, without direction marks, and empty when it is too long to be a marker. */
export function markerText(line = ''): string {
  return line.length > MAX_MARKER_LENGTH ? '' : line.replace(/[\u200e\u200f]/g, '').trim()
}

export const TIME_OF_DAY = /\d[:.h]\d\d(?![\d.])|\d:\d\d/
export const ENDS_IN_COLON = /[:：]$/

export function isBlank(line = ''): boolean {
  return line.trim() === ''
}

/** The index of the last line with text before `index`, or -1. */
export function previousFilled(lines: readonly string[], index: number): number {
  let previous = index - 1
  while (previous >= 0 && isBlank(lines[previous])) previous--
  return previous
}
