import { escapeText } from '../html/escape.ts'
import { visibleHtml } from '../html/visible-html.ts'
import { findOtp } from '../otp/find-otp.ts'
import { storable } from '../text/clean.ts'
import { visibleText } from '../text/visible-text.ts'
import type { ParsedMail } from '../types.ts'
import type { VisibleBody } from '../visible.ts'
import { type MimePart, typeOf } from './mime-tree.ts'
import type { Parts } from './parts.ts'

export interface DecodedBodies {
  subject: string
  /** The sender's address. */
  from: string
  text?: string | null | undefined
  html?: string | null | undefined
}

const STUB_LENGTH = 400
/** How "this mail needs an HTML viewer" and "view it in your browser" are put, in any language that borrows the words. */
const STUB_WORDS =
  /\bhtml\b|\bmime\b|browser|navigat|navegad|浏览器|瀏覽器|ブラウザ|браузер|plain[ -]?text|text version|(?:e-?mail|mail) (?:client|reader|program)|view (?:this|it)\b|web version/i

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

/** A short plain part that stands in for the HTML and does not say what it says. */
function isStub(plain: VisibleBody, rich: VisibleBody, code: string | undefined): boolean {
  const said = plain.text.trim()
  if (!/[\p{L}\p{N}]/u.test(said) || /^(?:null|undefined)$/.test(said)) return rich.text !== '' || said === ''
  if (/^<(?:!doctype|html)\b/i.test(said)) return true
  const urlLength = plain.links.reduce((sum, { start, end }) => sum + end - start, 0)
  const length = said.length - urlLength
  if (length > STUB_LENGTH) return false
  if (code && rich.text.includes(code))
    return !said.replace(/[\s-]/g, '').includes(code.replace(/[\s-]/g, ''))
  return STUB_WORDS.test(said.replace(/https?:\S+/g, '')) && rich.text !== '' && !sharesWords(said, rich.text)
}

function sharesWords(short: string, long: string): boolean {
  const opening = long.slice(0, 10 * STUB_LENGTH)
  const words = short.replace(/https?:\S+/g, '').match(/\p{L}{3,}/gu) ?? []
  return (
    long.length <= 3 * short.length &&
    words.filter((word) => opening.includes(word)).length > words.length / 2
  )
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
    isHtml(part) ? withLinkTargets(visibleHtml(decode(part))) : decode(part)
  const asHtml = (part: MimePart): string =>
    isHtml(part) ? decode(part) : `<div style="white-space:pre-wrap">${escapeText(decode(part))}</div>`
  return {
    text: plainView.every(isHtml) ? null : plainView.map(asText).join('\n'),
    html: htmlView.some(isHtml) ? htmlView.map(asHtml).join('\n') : null,
  }
}

function isHtml(part: MimePart): boolean {
  return typeOf(part) === 'text/html'
}

function decode(part: MimePart): string {
  return storable(part.getTextContent())
}
