import { anyOf, anyWordOf, ENDS_IN_COLON, isBlank, markerText, TIME_OF_DAY } from './patterns.ts'

const MAX_LINES = 3
/** A line is only wrapped when the next word would take it past some 70 columns, or fewer of wide script. */
const MIN_WRAPPED_WIDTH = 50

const WROTE = new RegExp(anyWordOf('wrote'), 'i')
const ADDRESS = /[^\s@]@[^\s@]/
const YEAR_OR_DATE = /(?<!\d)(?:19|20)\d\d(?!\d)|\d[./-]\d\d?[./-]\d/
const DATE_FIRST = new RegExp(`^(?:${anyOf('on')}\\s?(?:[^\\s\\d]+\\s){0,3}|[^\\s\\d]{1,9}\\s)?\\p{Nd}`, 'iu')
const NAME_FIRST = new RegExp(`^[^\\d.!?。<]{0,60}(?:<|${anyWordOf('wrote')}\\s(?:\\S+\\s){0,2}\\d)`, 'i')
const LATER_OPENING = new RegExp(`(?<=\\s)${anyOf('on')}(?=\\s(?:[^\\s\\d]+\\s){0,3}\\d)`, 'gi')
const UNDATED = new RegExp(`^(?:"?\\p{Lu}[^\\s<]*\\s){0,4}(?:\\S+@\\S+\\s)?${anyOf('wrote')}\\s?:$`, 'u')
const PRONOUN = /^(?:I|You|He|She|We|They|Du|Er|Sie|Il|Elle)\s/
const YAHOO_TIME = /\d:\d\d:\d\d\s(?:[AP]M\s)?[A-Z]{3,4}\b/

/** Whether the text names a mail's writer and date, in a known language or not. It may hold more than that. */
export function namesEarlierMail(text: string): boolean {
  if (!ENDS_IN_COLON.test(text) || !YEAR_OR_DATE.test(text)) return false
  const hasVerb = WROTE.test(text)
  if (!ADDRESS.test(text)) return hasVerb && TIME_OF_DAY.test(text)
  return hasVerb || (TIME_OF_DAY.test(text) && />\s?[:：]$/.test(text))
}

/** The first line of the attribution ("On …, … wrote:") that ends at `last`, if one does. */
export function attributionStart(lines: readonly string[], last: number): number | undefined {
  let text = markerText(lines[last])
  if (!ENDS_IN_COLON.test(text)) return undefined
  for (let first = last; first > last - MAX_LINES; first--) {
    if (namesEarlierMail(text)) return startsAsAttribution(text) ? first : undefined
    const above = markerText(lines[first - 1])
    if (isBlank(above) || above.length + text.search(/\s|$/) < MIN_WRAPPED_WIDTH) break
    if (above.startsWith('>') || /[a-z]{4}[.!?]$/.test(above)) break
    text = `${above} ${text}`
  }
  const line = markerText(lines[last])
  return UNDATED.test(line) && !PRONOUN.test(line) ? last : undefined
}

/** Yahoo marks no quoted line in plain text. Its attribution has seconds and a zone, which no person types. */
export function isYahooAttribution(line: string): boolean {
  return YAHOO_TIME.test(line) && ADDRESS.test(line) && namesEarlierMail(line) && startsAsAttribution(line)
}

/** Not when an answer shares the line: "Take 5. On Monday, 4 January …". */
function startsAsAttribution(text: string): boolean {
  if (text.match(LATER_OPENING)?.some((word) => /^\p{Lu}/u.test(word))) return false
  return DATE_FIRST.test(text) || NAME_FIRST.test(text)
}
