import { findHistory, type History, hasQuotePrefix } from './history.ts'
import { hasQuoteMarker, linesQuotedIn } from './html-quotes.ts'
import { anyWordOf, isBlank } from './patterns.ts'
import { withoutSignature } from './signature.ts'

/** This runs while a message is read, so a giant one must not hold up everything else. */
const MAX_TEXT_LENGTH = 500_000
const MAX_HTML_LENGTH = 2_000_000

const POINTS_INTO_QUOTE = new RegExp(anyWordOf('inline'), 'i')

/** The new text of a reply, without quoted history or signature. What is in doubt stays. */
export function replyTextOf({ text, html }: { text: string; html?: string | null }): string {
  if (text.length > MAX_TEXT_LENGTH) return text
  const lines = text.split(text.includes('\r') ? /\r\n?|\n/ : '\n')
  const needsHtml =
    html && html.length <= MAX_HTML_LENGTH && hasQuoteMarker(html) && !lines.some(hasQuotePrefix)
  const history = findHistory(lines, needsHtml ? linesQuotedIn(html, lines.join('\n')) : undefined)
  return writtenAround(history, lines, html ?? '') || joined(lines.slice(history[0]?.start))
}

function writtenAround(history: readonly History[], lines: readonly string[], html: string): string {
  const pieces: string[] = []
  let position = 0
  let pointsIntoQuote = false
  for (const { start, end, unmarked } of history) {
    const written = joined(withoutSignature(lines.slice(position, start), html))
    pointsIntoQuote ||= POINTS_INTO_QUOTE.test(written)
    pieces.push(written)
    if (unmarked && pointsIntoQuote) pieces.push(joined(lines.slice(start, end)))
    position = end
  }
  pieces.push(joined(withoutSignature(lines.slice(position), html)))
  return pieces.filter(Boolean).join('\n\n')
}

/** Without blank lines at either end. The first line keeps its indent. */
function joined(lines: readonly string[]): string {
  const first = lines.findIndex((line) => !isBlank(line))
  return first < 0 ? '' : lines.slice(first).join('\n').trimEnd()
}
