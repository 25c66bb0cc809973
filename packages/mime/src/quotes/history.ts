import { attributionStart, isYahooAttribution, namesEarlierMail } from './attribution.ts'
import { headingStart, isSeparator } from './header-block.ts'
import { ENDS_IN_COLON, isBlank, markerText, previousFilled } from './patterns.ts'

/** Lines of earlier mail, from `start` up to `end`. */
export interface History {
  start: number
  end: number
  /** Nothing sets its lines apart, so any answers typed between them look the same. */
  unmarked: boolean
}

/** Not `>=`, nor the `>From ` that mailbox files make of a line's first word. */
const QUOTE_PREFIX = /^ {0,3}>(?!=|From )/

export function hasQuotePrefix(line: string): boolean {
  return QUOTE_PREFIX.test(line)
}

/** The stretches of earlier mail, in order. `quotedInHtml` numbers the lines that count as prefixed. */
export function findHistory(lines: readonly string[], quotedInHtml?: ReadonlySet<number>): History[] {
  const isQuoted = (index: number): boolean => quotedInHtml?.has(index) || hasQuotePrefix(lines[index] ?? '')
  const found: History[] = []
  for (let index = 0; index < lines.length; index++) {
    if (isQuoted(index)) {
      let end = index
      while (end < lines.length && (isQuoted(end) || isBlank(lines[end]))) end++
      const isKnown = found.length > 0 || quotedInHtml?.has(index) === true
      const start = quoteStart(lines, index, end, isKnown)
      const unmarked = isYahooAttribution(markerText(lines[index]))
      if (start !== undefined) found.push({ start, end, unmarked })
      index = end - 1
      continue
    }
    const line = markerText(lines[index])
    if (line === '') continue
    const start = isYahooAttribution(line) ? index : headingStart(lines, index, line)
    if (start === undefined) continue
    const body = prefixedBodyAfter(lines, index, isQuoted)
    found.push({ start, end: body ?? lines.length, unmarked: body === undefined })
    index = (body ?? lines.length) - 1
  }
  return found
}

/** Where a quote starts with its attribution, or undefined if the writer put it there: a command, a citation. */
function quoteStart(
  lines: readonly string[],
  first: number,
  end: number,
  isKnown: boolean,
): number | undefined {
  const previous = previousFilled(lines, first)
  const attribution = attributionStart(lines, previous)
  if (attribution !== undefined) return attribution
  const above = lines[previous]?.trimEnd() ?? ''
  if (namesEarlierMail(markerText(above)) || opensWithHeading(lines, first)) return first
  if (ENDS_IN_COLON.test(above)) return undefined
  if (isKnown) return first
  const isAtEdge = previous < 0 || (end === lines.length && previous < first - 1)
  return isAtEdge && /^>(?:[\s>]|$)/.test(lines[first] ?? '') ? first : undefined
}

/** Apple Mail, and Outlook when it prefixes lines, put the heading inside the quote. */
function opensWithHeading(lines: readonly string[], first: number): boolean {
  const opening = lines.slice(first, first + 4).map((line) => markerText(line.replace(QUOTE_PREFIX, '')))
  return opening.some((line, index) => isSeparator(line) || attributionStart(opening, index) !== undefined)
}

/** The line at which quoted lines follow a heading's paragraph. Answers may then come between and below them. */
function prefixedBodyAfter(
  lines: readonly string[],
  heading: number,
  isQuoted: (index: number) => boolean,
): number | undefined {
  let index = heading + 1
  while (index < lines.length && !isQuoted(index) && !isBlank(lines[index])) index++
  while (index < lines.length && !isQuoted(index) && isBlank(lines[index])) index++
  return isQuoted(index) ? index : undefined
}
