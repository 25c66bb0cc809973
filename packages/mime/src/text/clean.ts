// Controls, soft hyphen, zero-width space, bidi overrides and isolates, word joiners, BOM and tag characters.
// ZWJ, ZWNJ and the direction marks stay: Persian, Hebrew, Indic scripts and emoji need them.
const INVISIBLE =
  // biome-ignore lint/suspicious/noControlCharactersInRegex: they are what is being removed
  /[\0-\x08\x0e-\x1f\x7f-\x9f\xad\u180e\u200b\u202a-\u202e\u2060-\u2069\ufeff]|\udb40[\udc00-\udc7f]/g
const LINE_BREAKS = /[\t-\r\x85\u2028\u2029]+/g

/** Text that any database can hold: no NUL and no lone surrogate. */
export function storable(text: string): string {
  return text.toWellFormed().replaceAll('\0', '')
}

export function withoutInvisible(text: string): string {
  // Well-formed first, or removing a character could join two halves into a tag character.
  return text.toWellFormed().replace(INVISIBLE, '')
}

/** A subject or a name: one line, without characters that hide or reorder text. */
export function oneLine(text: string): string {
  return withoutInvisible(text.replace(LINE_BREAKS, ' ')).trim()
}

export function withLineFeeds(text: string): string {
  return text.replace(/\r\n?/g, '\n')
}
