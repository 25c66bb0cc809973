import type { Attributes } from '../html/walk.ts'
import { walkVisible } from '../html/walk-visible.ts'
import { MailLimitError } from '../limits.ts'

const MARKER = /gmail_quote|yahoo_quoted|protonmail_quote|iosymail|type=["']?cite/i
const LINK_TARGET = /\[https?:[^\s[\]]*\]/g

interface Run {
  text: string
  quoted: boolean
}

/** A rare first letter makes these two searches many times faster than a pattern. */
export function hasQuoteMarker(html: string): boolean {
  return (html.includes('quote') || html.includes('QUOTE')) && MARKER.test(html)
}

/** The numbers of the lines of `text` that the HTML shows only inside a quote. None if the two differ. */
export function linesQuotedIn(html: string, text: string): Set<number> {
  const words = text.replace(LINK_TARGET, '\0')
  const quoted = new Set<number>()
  const written = new Set<number>()
  let position = 0
  let line = 0
  for (const run of runsOf(html)) {
    for (const [word] of run.text.matchAll(/\S+/g)) {
      const found = words.indexOf(word, position)
      if (found < 0) return new Set()
      for (; position < found + word.length; position++) if (words[position] === '\n') line++
      ;(run.quoted ? quoted : written).add(line)
    }
  }
  // A line that the HTML has no words for, such as a linked image, belongs with the quote around it.
  let previous: number | undefined
  for (const number of [...new Set([...quoted, ...written])].sort((a, b) => a - b)) {
    if (written.has(number)) quoted.delete(number)
    else for (let between = (previous ?? number) + 1; between < number; between++) quoted.add(between)
    previous = written.has(number) ? undefined : number
  }
  return quoted
}

function runsOf(html: string): Run[] {
  const runs: Run[] = []
  let depth = 0
  try {
    walkVisible(html, {
      open({ name, attributes }): void {
        if (depth > 0 || isQuote(name, attributes)) depth++
      },
      text: (text: string): void => void runs.push({ text, quoted: depth > 0 }),
      close(): void {
        if (depth > 0) depth--
      },
    })
  } catch (error) {
    if (error instanceof MailLimitError) return []
    throw error
  }
  return runs
}

/** Not a bare blockquote, which is the writer's own indent, nor Gmail's outer div, which holds inline answers. */
function isQuote(name: string, attributes: Attributes): boolean {
  const classes = attributes.get('class') ?? ''
  if (name !== 'blockquote') return classes.includes('yahoo_quoted')
  return attributes.get('type')?.toLowerCase() === 'cite' || MARKER.test(classes)
}
