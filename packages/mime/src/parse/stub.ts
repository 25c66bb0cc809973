import type { VisibleBody } from '../visible.ts'

const LONGEST_STUB = 400
const LONGEST_TEASER = 100
const SHORTEST_NOTICE = 20
/** Words of "this mail needs an HTML viewer" and "view it in your browser". Most languages borrow the first. */
const NOTICE =
  /html|\bmime\b|browser|navigat|navegad|浏览器|瀏覽器|ブラウザ|браузер|mail (?:client|reader|program)|view (?:this|it)\b|web version|\bno (?:plain )?text/i

/** Whether the plain part only stands in for the HTML, and does not say what it says. */
export function isStub(plain: VisibleBody, rich: VisibleBody, code: string | undefined): boolean {
  const whole = plain.text.trim()
  if (whole === '' || /^<(?:!doctype|html)\b/i.test(whole)) return true
  if (rich.text === '') return false
  if (!/[\p{L}\p{N}\p{So}]/u.test(whole) || whole === 'null' || whole === 'undefined') return true
  const said = whole.replace(/https?:\S+/g, '')
  if (said.length > LONGEST_STUB) return false
  if (code && holds(whole, code)) return false
  if (code && holds(rich.text, code)) return true
  if (said.length <= LONGEST_TEASER && rich.text.length > LONGEST_STUB + whole.length) return true
  return said.length >= SHORTEST_NOTICE && NOTICE.test(said) && !saysTheSame(said, rich.text)
}

function holds(text: string, code: string): boolean {
  const compact = (written: string): string => written.normalize('NFKC').replace(/[\s-]+/g, '')
  return compact(text).includes(compact(code))
}

function saysTheSame(short: string, long: string): boolean {
  if (long.length > 3 * short.length) return false
  const words = short.match(/\p{L}{3,}/gu) ?? []
  return words.filter((word) => long.includes(word)).length > words.length / 2
}
