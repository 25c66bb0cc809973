import type { Span, VisibleBody } from '../visible.ts'
import type { Passage } from './passage.ts'

/** Fullwidth ASCII, the digits of other scripts, and typographic spaces and hyphens. */
const VARIANT =
  /[\u00a0\u0660-\u0669\u06f0-\u06f9\u0966-\u096f\u09e6-\u09ef\u0a66-\u0a6f\u0ae6-\u0aef\u0b66-\u0b6f\u0be6-\u0bef\u0c66-\u0c6f\u0ce6-\u0cef\u0d66-\u0d6f\u0e50-\u0e59\u0ed0-\u0ed9\u0f20-\u0f29\u1040-\u1049\u17e0-\u17e9\u2000-\u2013\u202f\u2060\u2212\u3000\uff01-\uff5e]/g

/** Stands in for a written-out URL, whose words and numbers are no part of the prose. */
export const URL_MARK = '\x01'

/** A body with plain digits and its URLs blanked. Offsets are those of the original. */
export interface Page extends VisibleBody {
  /** The sentences read so far. Where links are dense, each sentence is near many of them. */
  passages: Map<string, Passage>
}

export function toPage(body: VisibleBody): Page {
  let text = ''
  for (const link of body.links) {
    if (link.start < text.length || !isWrittenOut(body.text, link)) continue
    text += body.text.slice(text.length, link.start) + URL_MARK.repeat(link.end - link.start)
  }
  text += body.text.slice(text.length)
  return { passages: new Map(), ...body, text: text.replace(VARIANT, toAscii) }
}

function isWrittenOut(text: string, { start, end }: Span): boolean {
  return end - start > 10 && /^(?:https?:\/\/|www\.)\S+$/i.test(text.slice(start, Math.min(end, start + 30)))
}

function toAscii(character: string): string {
  const unit = character.charCodeAt(0)
  if (unit >= 0xff01) return String.fromCharCode(unit - 0xfee0)
  if ((unit >= 0x2010 && unit <= 0x2013) || unit === 0x2212) return '-'
  if (unit === 0xa0 || unit >= 0x2000) return ' '
  return String((unit & 0xf) - (unit >= 0x966 && unit <= 0xd6f ? 6 : 0))
}

/** Whether an emphasised span holds this one and little else. */
export function isEmphasised({ emphasis }: VisibleBody, { start, end }: Span): boolean {
  const slack = 3
  let low = 0
  for (let high = emphasis.length; low < high;) {
    const middle = (low + high) >>> 1
    if ((emphasis[middle]?.start ?? 0) < start - slack) low = middle + 1
    else high = middle
  }
  return emphasis
    .slice(low, low + 4)
    .some((span) => span.start <= start + slack && span.end > start && span.end <= end + slack)
}
