import type { Span } from '../visible.ts'

/** An `amount` is six digits written as 482.913, which is far more often a price. */
export type Shape = 'digits' | 'amount' | 'mixed' | 'capitals' | 'words'

/** Something that is written like a code. Its context decides whether it is one. */
export interface Candidate extends Span {
  /** As it would be typed. */
  value: string
  shape: Shape
}

const MAX_LENGTH = 64
/** A digit, a capital that does not merely start a word, or a hyphen between words. */
const SIGN = /[0-9]|[A-Z](?![a-z])|-(?=[a-z])/g
const TOKEN = /[A-Za-z0-9]+(?:-[A-Za-z0-9]+){0,12}/y
const LONG_NUMBER = /\d{5,8}\b/y
const GROUPS = [
  // One character to a cell, span or line.
  /[0-9A-Z](?:[ \t|·•-]{1,4}[0-9A-Z](?![A-Za-z0-9]|-[a-z])){3,11}/y,
  /[0-9A-Z](?:\s{1,4}(?:-\s{1,4})?[0-9A-Z](?= ?\n| ?$)){3,11}/y,
  /\d{3}(?:(?:[ \t]{1,3}|\s?[-·•]\s?)\d{3}(?!\d)){1,2}/y,
  /\d{4}(?:(?:[ \t]{1,3}|\s?[-·•]\s?)\d{4}(?!\d)){1,2}/y,
  /\d{2}(?:[ \t-]\d{2}(?!\d)){1,3}/y,
  /\d{3}\.\d{3}(?!\d)/y,
  /\d{3} \d{4}(?!\d)|\d{4} \d{3}(?!\d)/y,
  /(?=[A-Z ]{0,8}\d)(?:[0-9A-Z]{3}(?:[ \t][0-9A-Z]{3}(?![\w-])){1,2}|[0-9A-Z]{4}(?:[ \t][0-9A-Z]{4}(?![\w-])){1,3})/y,
]
const BRAND_PREFIX = /^(?:[A-Za-z]{1,4}-(?=\d{5,8}$)|[A-Z]{1,2}-(?=\d{4}$))/
/** Hungarian, Azerbaijani and others inflect a number after a hyphen. */
const CASE_ENDING = /(?<=^\d{4,8})-[a-z]{1,3}$/
/** Part of a price, address, path, longer number or word. */
const JOINED_BEFORE =
  /(?:[$€£¥₹₩₺₽+@\\&À-ɏЀ-ӿ]|[$€£¥₹₩©] |\w[/_]|\d[.,:]|\+\d{1,3}[ -]|\(\d{2,4}\) ?|\d[*•]+|[*•]{3} ?)$/
const JOINED_AFTER =
  /^(?:[@À-ɏЀ-ӿ]| ?[%$€£¥₹₩₺₽₫₪]|[/_]\w|[.:]\d|\.[a-z]{2}|\(\)|,\d{2,3}(?![\d\u3040-\u9fff]))/
const NOT_A_CODE =
  /^(?:\d{1,2}-[a-z]{3,}.*|\d+(?:st|nd|rd|th|am|pm|mins?|[a-z]{6,})|[Xx]{2,}-?\d{2,4}|0x\w+|\d+x\d+)$/
const DIGIT_GROUP_BEFORE = /(?:^|[^\w:.,/-])\d{2,4} $/
const DIGIT_GROUP_AFTER = /^ \d{3,4}(?!\d)|^ \d{2} \d/
const WORDS_AFTER_COLON =
  /:\s{0,6}["“«]?([A-Za-zÀ-ɏЀ-ӿ]{3,14}(?:[ -][A-Za-zÀ-ɏЀ-ӿ]{2,14}){0,5})(?=["”»]?\.?[ \t]{0,8}(?:\n|$)|["”»]?\. )/g

export function* codeCandidates(text: string): Generator<Candidate> {
  const sign = new RegExp(SIGN)
  let end = 0
  for (let found = sign.exec(text); found; found = sign.exec(text)) {
    const start = tokenStart(text, found.index, end)
    const token = matchFrom(TOKEN, text, start) ?? '-'
    const written = groupFrom(text, start, token) ?? token
    end = Math.max(start + written.length, found.index + 1)
    sign.lastIndex = end
    if (written.length < 4 || written.length > MAX_LENGTH) continue
    const candidate = toCandidate(written, written !== token || /^[\d-]+$/.test(token), start)
    if (candidate && standsApart(text, candidate)) yield candidate
  }
  for (const { 0: whole, 1: value = '', index } of text.matchAll(WORDS_AFTER_COLON)) {
    const start = index + whole.length - value.length
    if (!/^[A-Z-]+$/.test(value)) yield { start, end: start + value.length, value, shape: 'words' }
  }
}

/** Six digits, as most codes are. */
export function isUsual(value: string): boolean {
  return /^\d{6}$/.test(value)
}

function tokenStart(text: string, sign: number, floor: number): number {
  let start = sign
  // The digits of "Acme-482913" stand by themselves.
  const crossesHyphens = matchFrom(LONG_NUMBER, text, sign) === undefined
  const continues = (at: number): boolean =>
    isAlphanumeric(text.charCodeAt(at)) ||
    (crossesHyphens && text[at] === '-' && isAlphanumeric(text.charCodeAt(at - 1)))
  while (start > floor && continues(start - 1)) start--
  return start
}

function groupFrom(text: string, start: number, token: string): string | undefined {
  if (token.length > 4 && !/^[\d-]{5,14}$/.test(token)) return undefined
  for (const pattern of GROUPS) {
    const group = matchFrom(pattern, text, start)
    // "PIN 123" is a word and a number, not two halves of a code.
    if (group && group.length >= token.length && !/^(?:PIN|OTP|CODE)\s|\s(?:PIN|OTP|CODE)$/.test(group))
      return group
  }
  return undefined
}

function toCandidate(written: string, grouped: boolean, start: number): Candidate | undefined {
  const end = start + written.length
  if (/^[\d-]+$/.test(written) && !isEvenlyGrouped(written)) return undefined
  const value = grouped
    ? written.replace(/[^0-9A-Z]/g, '')
    : written.replace(BRAND_PREFIX, '').replace(CASE_ENDING, '')
  if (written.includes('.')) return { start, end, value, shape: 'amount' }
  if (/^\d+$/.test(value)) return value.length <= 12 ? { start, end, value, shape: 'digits' } : undefined
  if (NOT_A_CODE.test(value)) return undefined
  if (/\d/.test(value)) return { start, end, value, shape: 'mixed' }
  return { start, end, value, shape: /[a-z]/.test(value) ? 'words' : 'capitals' }
}

/** Dates and phone numbers have groups of different lengths. */
function isEvenlyGrouped(digits: string): boolean {
  return new Set(digits.split('-').map((group) => group.length)).size === 1
}

function standsApart(text: string, { start, end, shape }: Candidate): boolean {
  const before = text.slice(Math.max(0, start - 8), start)
  const after = text.slice(end, end + 6)
  if (JOINED_BEFORE.test(before) && !(before.endsWith('*') && after.startsWith('*'))) return false
  if (JOINED_AFTER.test(after)) return false
  const isGroup = shape === 'digits' && !/\d{5}/.test(text.slice(start, end))
  return !(isGroup && (DIGIT_GROUP_BEFORE.test(before) || DIGIT_GROUP_AFTER.test(after)))
}

function matchFrom(pattern: RegExp, text: string, start: number): string | undefined {
  pattern.lastIndex = start
  return pattern.exec(text)?.[0]
}

function isAlphanumeric(unit: number): boolean {
  return (unit >= 0x30 && unit <= 0x39) || ((unit | 0x20) >= 0x61 && (unit | 0x20) <= 0x7a)
}
