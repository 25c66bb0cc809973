import { anyOf, ENDS_IN_COLON, markerText, previousFilled, TIME_OF_DAY } from './patterns.ts'
import type { Phrases } from './phrases.ts'

/** Long recipient lists are wrapped over many lines. */
const MAX_BLOCK_LINES = 40

const FROM = label('from')
const DATE = label('date')
const SUBJECT = label('subject')
const SEPARATOR = new RegExp(
  `^(?:-{2,}\\s?${anyOf('original')}\\s?-{2,}|${anyOf('original')}\\s?[:：])$`,
  'i',
)
const RULE = /^(?:_{8,}|-{8,})$/
const ANY_LABEL = /^[^:：]{1,25}[:：]/

/** Gmail writes a bold label as `*From:*`. */
function label(field: keyof Phrases): RegExp {
  return new RegExp(`^\\*?${anyOf(field)}\\s?[:：]`, 'i')
}

export function isSeparator(line: string): boolean {
  return SEPARATOR.test(line)
}

/** Where the heading of an earlier mail starts, if `line`, at `index`, is its separator or its From line. */
export function headingStart(lines: readonly string[], index: number, line: string): number | undefined {
  if (isSeparator(line)) return line.startsWith('-') || isFollowedByHeader(lines, index) ? index : undefined
  if (!FROM.test(line) || !isHeaderBlock(lines, index)) return undefined
  const previous = previousFilled(lines, index)
  const above = markerText(lines[previous])
  if (RULE.test(above)) return previous
  // "The bounce says:" introduces headers that the writer pasted.
  return ENDS_IN_COLON.test(above) ? undefined : index
}

function isFollowedByHeader(lines: readonly string[], index: number): boolean {
  return lines.slice(index + 1, index + 4).some((line) => FROM.test(markerText(line.replace(/^>/, ''))))
}

/** An itinerary has From, To and Date too, and a memo a Subject, but they have no address or time of sending. */
function isHeaderBlock(lines: readonly string[], from: number): boolean {
  let hasDate = false
  let hasSubject = false
  let isMail = lines[from]?.includes('@') ?? false
  for (let index = from + 1; index < Math.min(from + MAX_BLOCK_LINES, lines.length); index++) {
    const line = markerText(lines[index])
    if (FROM.test(line)) break
    if (lines[index]?.trim() === '' && !ANY_LABEL.test(markerText(lines[index + 1]))) break
    if (DATE.test(line)) {
      hasDate = true
      isMail ||= TIME_OF_DAY.test(line) && /\d{4}/.test(line)
    }
    hasSubject ||= SUBJECT.test(line)
  }
  return hasDate && hasSubject && isMail
}
