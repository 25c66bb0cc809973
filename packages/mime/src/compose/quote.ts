import { formatMailboxes } from '../address/mailbox.ts'
import { escapeText } from '../html/escape.ts'
import { describeBodies } from '../parse/bodies.ts'
import type { ParsedMail } from '../types.ts'

export type Quoted = Pick<ParsedMail, 'from' | 'to' | 'cc' | 'subject' | 'date' | 'text' | 'html'>

/** An earlier mail, to go below what someone writes. */
export interface Quote {
  kind: 'reply' | 'forward'
  /** Who wrote it, and when. */
  heading: string
  text: string
}

/** A mail program shows the HTML, so a plain part beside it can hold words that no reader saw. */
function seenText({ text, html }: Quoted): string {
  const seen = html ? describeBodies({ subject: '', from: '', html }).text : text
  return seen.replace(/\r\n?/g, '\n').trimEnd()
}

export function quoteOf(original: Quoted, kind: Quote['kind']): Quote {
  const from = formatMailboxes(original.from)
  const date = original.date && new Date(original.date).toUTCString()
  const fields = {
    From: from,
    Date: date,
    Subject: original.subject,
    To: formatMailboxes(original.to),
    Cc: formatMailboxes(original.cc),
  }
  const lines = Object.entries(fields).flatMap(([name, value]) => (value ? `${name}: ${value}` : []))
  const heading =
    kind === 'forward'
      ? ['---------- Forwarded message ----------', ...lines, ''].join('\n')
      : `${date ? `On ${date}, ` : ''}${from || 'someone'} wrote:`
  return { kind, heading, text: seenText(original) }
}

/** The bodies with the quote below them. It goes in as text, so the original's markup can restyle nothing. */
export function withQuote(
  { text, html }: { text: string; html?: string | undefined },
  quote: Quote | undefined,
): { text: string; html: string | undefined } {
  if (!quote) return { text, html }
  const isReply = quote.kind === 'reply'
  const plain = isReply ? `> ${quote.text.replaceAll('\n', '\n> ')}` : quote.text
  const quoted = `${quote.heading}\n${plain}\n`
  const whole = text.trim() ? `${text.trimEnd()}\n\n${quoted}` : quoted
  if (!html) return { text: whole, html }

  const lines = (block: string): string => escapeText(block).replaceAll('\n', '<br>\n')
  const block = isReply ? `<blockquote type="cite">${lines(quote.text)}</blockquote>` : lines(quote.text)
  const end = [...html.matchAll(/<\/body\s*>/gi)].at(-1)?.index ?? html.length
  return {
    text: whole,
    html: `${html.slice(0, end)}<br><div>${lines(quote.heading)}<br>${block}</div>${html.slice(end)}`,
  }
}
