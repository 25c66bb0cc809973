import { escapeText } from '../html/escape.ts'
import { visibleHtml } from '../html/visible-html.ts'
import { findOtp } from '../otp/find-otp.ts'
import { visibleText } from '../text/visible-text.ts'
import type { ParsedMail } from '../types.ts'
import type { VisibleBody } from '../visible.ts'
import { textOf, typeOf } from './content.ts'
import type { MimePart } from './mime-tree.ts'
import type { Parts } from './parts.ts'
import { isStub } from './stub.ts'

export interface DecodedBodies {
  subject: string
  /** The sender's address. */
  from: string
  text?: string | null | undefined
  html?: string | null | undefined
}

/** What a person would read, follow and type, from bodies that are already decoded. */
export function describeBodies({
  subject,
  from,
  text,
  html,
}: DecodedBodies): Pick<ParsedMail, 'text' | 'links' | 'otp'> {
  const rich = html ? visibleHtml(html) : undefined
  const plain = text ? visibleText(text) : undefined
  const bodies = [rich, plain].filter((body) => body !== undefined)
  const otp = findOtp({ subject, from, bodies })
  const prefersHtml = rich && (!plain || isStub(plain, rich, otp.codes[0]))
  return {
    text: prefersHtml ? withLinkTargets(rich) : (plain?.text ?? ''),
    links: [...new Set(bodies.flatMap((body) => body.links.map((link) => link.url)))],
    otp,
  }
}

function withLinkTargets({ text, links }: VisibleBody): string {
  let written = ''
  let position = 0
  for (const { url, start, end } of links.toSorted((a, b) => a.end - b.end)) {
    if (end - start === url.length && text.startsWith(url, start)) continue
    written += `${text.slice(position, end)}${end > 0 ? ' ' : ''}[${url}]${end === 0 && text ? '\n' : ''}`
    position = end
  }
  return written + text.slice(position)
}

/** Joins a body that was split around inline files, converting the pieces that come in only the other form. */
export function joinBodies({ plainView, htmlView }: Parts): { text: string | null; html: string | null } {
  const asText = (part: MimePart): string =>
    isHtml(part) ? withLinkTargets(visibleHtml(textOf(part))) : textOf(part)
  const asHtml = (part: MimePart): string =>
    isHtml(part) ? textOf(part) : `<div style="white-space:pre-wrap">${escapeText(textOf(part))}</div>`
  return {
    text: plainView.every(isHtml) ? null : plainView.map(asText).join('\n'),
    html: htmlView.some(isHtml) ? htmlView.map(asHtml).join('\n') : null,
  }
}

function isHtml(part: MimePart): boolean {
  return typeOf(part) === 'text/html'
}
