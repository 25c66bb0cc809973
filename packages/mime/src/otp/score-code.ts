import { type Candidate, isUsual } from './code-candidates.ts'
import { type CodeName, findName, isLabelledOtherwise } from './code-name.ts'
import { purposeOfNamed, purposeOfUnnamed } from './code-purpose.ts'
import { type Context, contextOf, endsInColon } from './context.ts'
import { Cue } from './cue.ts'
import { doubtAbout } from './doubt.ts'
import type { Heading } from './heading.ts'
import { isEmphasised, type Page } from './page.ts'
import { around, has, readPassage, together } from './passage.ts'

/** A word and a number, as in WELCOME20. */
const COUPON = /^(?=[A-Z]*[AEIOU])[A-Z]{3,}\d{2,4}$/

/**
 * Above 0 for a code. Two things must hold: the text points at the candidate, and what it calls a code is
 * one for verifying, signing in or resetting.
 */
export function scoreCode(page: Page, candidate: Candidate, heading: Heading): number {
  if (isOrdinaryWord(candidate, heading)) return 0
  const context = contextOf(page, candidate)
  if (isLabelledOtherwise(context, heading.subject)) return 0
  const layout = Number(context.alone) + Number(isEmphasised(page, candidate))
  const name = findName(context, heading.subject, layout > 0)
  if (isStale(context, name)) return 0
  const pointing =
    (name?.closeness ?? closenessUnnamed(candidate, context, layout, heading)) +
    layout / 2 -
    doubtAbout(candidate, context, name)
  const purpose = name
    ? purposeOfNamed(candidate, name, context, heading)
    : purposeOfUnnamed(candidate, context, heading, layout)
  const leastPurpose = COUPON.test(candidate.value) ? 2 : Number(candidate.shape === 'words')
  if (pointing < 1 || purpose < leastPurpose) return 0
  const usual = isUsual(candidate.value) ? 0.5 : 0
  if (pointing + purpose + usual < 2.5) return 0
  const isQuoted = context.lead.text.startsWith('>')
  return (2 * pointing + Math.min(purpose, 4) + 3 * usual) / (isQuoted ? 3 : 1)
}

function isStale({ lead, tail }: Context, name: CodeName | undefined): boolean {
  const isOwnName = name?.passage === lead || name?.passage === tail
  if (isOwnName && has(around(name.passage, name.noun, 1), Cue.stale)) return true
  const touching = [
    ...lead.mentions.filter(({ end }) => lead.words - end < 1),
    ...tail.mentions.filter(({ start }) => start <= 1),
  ]
  return has(together(touching), Cue.stale)
}

function isOrdinaryWord({ value, shape }: Candidate, heading: Heading): boolean {
  if (shape === 'digits' || shape === 'amount') return false
  if (heading.sender.includes(value.toLowerCase())) return true
  if (shape === 'mixed') return false
  const { mentions, words } = readPassage(value)
  return mentions.reduce((sum, { start, end }) => sum + end - start, 0) * 2 >= words
}

/** "Enter 482113 to sign in" names no code, and nor does a mail in a language that has no cues here. */
function closenessUnnamed(
  { value }: Candidate,
  { lead, tail, before, after, alone }: Context,
  layout: number,
  { subject }: Heading,
): number {
  const verb = lead.mentions.findLast((mention) =>
    has(mention, Cue.enter | Cue.verify | Cue.confirm | Cue.signIn | Cue.password),
  )
  if (verb && (lead.words - verb.end <= 1 || endsInColon(lead))) return 2
  const following = isUsual(value) ? Cue.enter | Cue.verify | Cue.signIn : Cue.enter
  if (tail.mentions.some((mention) => has(mention, following) && mention.start <= 2)) return 2
  if (alone) return has(together([...before.slice(0, 1), ...after.slice(0, 1)]), Cue.enter) ? 2 : 1
  const isGuarded = has(
    together([subject, ...after.slice(0, 1)]),
    Cue.code | Cue.otp | Cue.secrecy | Cue.expiry,
  )
  // Many languages put the verb last, so six digits need not end their sentence.
  const isExpected = isGuarded && (tail.words === 0 || isUsual(value))
  if (has(lead, Cue.enter) || isExpected) return endsInColon(lead) ? 2 : 1.5
  return layout > 0 || endsInColon(lead) ? 1 : 0
}
