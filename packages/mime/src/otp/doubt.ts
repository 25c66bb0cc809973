import { type Candidate, isUsual } from './code-candidates.ts'
import type { CodeName } from './code-name.ts'
import { type Context, endsInColon } from './context.ts'

const YEAR_OR_DATE = /^(?:19\d|20[0-4])\d$|^20\d\d(?:0[1-9]|1[0-2])[0-3]\d$/
const IN_A_YEAR = / (?:in|of|for|by|since|en|em|de|nel|seit|w|в) $/
const PRODUCT_NAME = /^[A-Za-z][a-z]{2,}-?\d+$|^[A-Z]{4,}\d\d$/
const COMMIT = /^[0-9a-f]{7}$/
const RANDOM_LETTERS = /^[A-Z]+(?:-[A-Z]+)+$|^[a-z]+(?:-[a-z]+){2,}$|[^AEIOUaeiou\W]{4}/
const GROUPED_CAPITALS = /^[A-Z]{3,5}(?:-[A-Z]{3,5})+$/
const CAPITALISED = /^[A-ZÀ-ÞА-Я][a-zß-ÿа-я]+(?: |$)/
const NUMBER_SIGN = /(?:#|№|n[°º]|č\.) ?$/
const CLAUSE_END = /^["'”»」\])*]*\s?[.,;(、。]/

/** The less a candidate looks like a code, the more plainly the text must point at it. From 0 to 3. */
export function doubtAbout(
  { value, shape }: Candidate,
  context: Context,
  name: CodeName | undefined,
): number {
  const { lead, tail, alone } = context
  const endsClause = tail.words === 0 || CLAUSE_END.test(tail.text)
  const introduced = alone || endsInColon(lead)
  const gap = name?.passage === lead ? lead.words - name.noun.end : undefined
  if (NUMBER_SIGN.test(lead.text.slice(-4))) return gap === 0 ? 1 : 2.25
  if (shape === 'amount') return 2
  if (shape === 'digits') {
    if (YEAR_OR_DATE.test(value)) return (introduced || endsClause) && !IN_A_YEAR.test(lead.text) ? 1.5 : 2.5
    if (/[a-z]-$/.test(lead.text.slice(-2)) || value.length > 8) return 1.25
    return endsClause || lead.words === 0 ? 0 : doubtInMidSentence(value, name?.closeness ?? 2, gap)
  }
  if (shape === 'mixed') {
    if (PRODUCT_NAME.test(value)) return introduced ? 1 : 2.5
    return value.length > 14 || (COMMIT.test(value) && !introduced) ? 1.5 : 0.5
  }
  if (!name) return GROUPED_CAPITALS.test(value) ? 1 : 3
  const opensSentence = lead.words === 0 && name.passage === tail && name.noun.start >= 2
  if (RANDOM_LETTERS.test(value)) return introduced || endsClause || opensSentence ? 1 : 2
  if (shape === 'capitals') return introduced || endsClause ? 1.75 : 2.5
  return introduced && !CAPITALISED.test(value) ? 2 : 3
}

/** A number with words on both sides often counts or names something: "stole 250000 login codes". */
function doubtInMidSentence(digits: string, closeness: number, gap: number | undefined): number {
  if (digits.endsWith('000') && gap === undefined) return 1.6
  if (digits.endsWith('00') && !isUsual(digits)) return 1
  if (closeness < 2) return isUsual(digits) ? 0 : 1
  return gap !== undefined && gap >= 2 ? 0.5 : 0
}
