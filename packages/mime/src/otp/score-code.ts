import type { VisibleBody } from '../visible.ts'
import type { Candidate } from './code-candidates.ts'
import { type CodeName, findName, isLabelledOtherwise, nounsIn, UNRELATED } from './code-name.ts'
import { type Context, contextOf, endsInColon } from './context.ts'
import { Cue } from './cue.ts'
import type { Heading } from './heading.ts'
import { isEmphasised } from './page.ts'
import { around, has, readPassage, speaksOfAccess, together } from './passage.ts'

const USUAL = /^\d{6}$/
const YEAR = /^(?:19|20)\d\d$/
const DATE = /^20\d\d(?:0[1-9]|1[0-2])[0-3]\d$/
const PRODUCT_NAME = /^[A-Za-z][a-z]{2,}-?\d+$|^[A-Z]{4,}\d\d$/

/**
 * Above 0 for a code. Two things must hold: the text points at the candidate, and what it calls a code is
 * one for verifying, signing in or resetting.
 */
export function scoreCode(page: VisibleBody, candidate: Candidate, heading: Heading): number {
  if (isOrdinaryWord(candidate, heading)) return 0
  const context = contextOf(page.text, candidate)
  if (isLabelledOtherwise(context)) return 0
  const layout = Number(context.alone) + Number(isEmphasised(page, candidate))
  const name = findName(context, heading.subject, layout > 0)
  const pointing =
    (name?.closeness ?? closenessUnnamed(context, layout)) + layout / 2 - doubtAbout(candidate, context, name)
  const purpose = name
    ? purposeOfNamed(name, context, heading)
    : purposeOfUnnamed(candidate, context, heading)
  if (pointing < 1 || purpose < (candidate.shape === 'words' ? 1 : 0)) return 0
  const usual = USUAL.test(candidate.value) ? 0.5 : 0
  if (pointing + purpose + usual < 2.5) return 0
  const isOld = context.lead.text.startsWith('>') || isStale(context, name)
  return (2 * pointing + Math.min(purpose, 4) + usual) / (isOld ? 3 : 1)
}

function isStale({ lead, tail }: Context, name: CodeName | undefined): boolean {
  if (name && has(around(name.passage, name.noun, 1), Cue.stale)) return true
  const touching = [
    ...lead.mentions.filter(({ end }) => lead.words - end < 1),
    ...tail.mentions.filter(({ start }) => start <= 1),
  ]
  return has(together(touching), Cue.stale)
}

function isOrdinaryWord({ value, shape }: Candidate, heading: Heading): boolean {
  if (shape === 'digits') return false
  if (heading.sender.includes(value.toLowerCase())) return true
  if (shape === 'mixed') return false
  const { mentions, words } = readPassage(value)
  return mentions.reduce((sum, { start, end }) => sum + end - start, 0) * 2 >= words
}

/** The less a candidate looks like a code, the more plainly the text must point at it. */
function doubtAbout({ value, shape }: Candidate, context: Context, name: CodeName | undefined): number {
  const { lead, tail, alone } = context
  const endsClause = tail.words === 0 || /^["'”»」\])*]*\s?[.,;(、。]/.test(tail.text)
  const introduced = alone || endsInColon(lead)
  const hashed = lead.text.endsWith('#') ? 1.5 : 0
  if (shape === 'digits') {
    if (YEAR.test(value) || DATE.test(value)) return introduced || endsClause ? 1.5 : 2.5
    const isCount = !endsClause && lead.words > 0 && (value.endsWith('00') || (name?.closeness ?? 2) < 2)
    return hashed + (value.length > 8 || isCount ? 1 : 0)
  }
  if (shape === 'mixed') {
    if (PRODUCT_NAME.test(value)) return introduced ? 1 : 2.5
    return hashed + (value.length > 14 ? 1.5 : 0.5)
  }
  if (!name) return 3
  const opensSentence = lead.words === 0 && name.passage === tail && name.noun.start >= 2
  const looksRandom = /^[A-Z]+(?:-[A-Z]+)+$|^[a-z]+(?:-[a-z]+){2,}$|[^AEIOUaeiou\W]{4}/.test(value)
  if (looksRandom) return introduced || endsClause || opensSentence ? 1 : 2
  if (shape === 'capitals') return introduced || endsClause ? 1.75 : 2.5
  return introduced && !/^\p{Lu}\p{Ll}+(?: |$)/u.test(value) ? 2 : 3
}

/** "Enter 482113 to sign in" names no code, and nor does a mail in a language that has no cues here. */
function closenessUnnamed({ lead, tail, before, alone }: Context, layout: number): number {
  const verb = lead.mentions.findLast((mention) =>
    has(mention, Cue.enter | Cue.verify | Cue.confirm | Cue.signIn | Cue.password),
  )
  if (verb && (lead.words - verb.end <= 1 || endsInColon(lead))) return 2
  if (tail.mentions.some((mention) => has(mention, Cue.enter) && mention.start <= 2)) return 2
  if (alone) return before[0] && has(before[0], Cue.enter) ? 2 : 1
  return layout > 0 || endsInColon(lead) ? 1 : 0
}

function purposeOfNamed({ passage, noun }: CodeName, context: Context, heading: Heading): number {
  const touching = around(passage, noun, 0)
  const near = around(passage, noun, 1)
  const qualified = has(noun, Cue.otp) || has(around(passage, noun, 2), Cue.verify | Cue.signIn)
  if (has(touching, Cue.offer | Cue.other) && !has(noun, Cue.otp) && !has(touching, Cue.verify | Cue.signIn))
    return -1
  if (qualified) return 4
  if (has(near, Cue.offer | Cue.other) && !speaksOfAccess(passage)) return -1
  const ownWords = has(near, Cue.secure) ? 2.75 : has(near, Cue.confirm) ? 0.5 : 0
  const qualifier = passage.mentions.find(
    (other) => has(other, Cue.confirm) && has(around(passage, other, 1), Cue.code),
  )
  const ofTrade =
    has(near, Cue.trade) || (qualifier !== undefined && has(around(passage, qualifier, 1), Cue.trade))
  return ownWords + evidence(context, heading, passage) - (ofTrade ? 2 : 0)
}

function purposeOfUnnamed({ value }: Candidate, context: Context, heading: Heading): number {
  const isBare = context.alone && context.before.length + context.after.length === 0
  const isUsual = USUAL.test(value)
  const named = nounsIn(heading.subject).length > 0
  return (
    evidence(context, heading, context.lead) -
    (isBare || (isUsual && context.alone) ? -0.5 : named || isUsual ? 0.75 : 1.5)
  )
}

/** What the surrounding text says the mail is for: above 0 for access, below 0 for something else. */
function evidence(context: Context, { subject }: Heading, naming: { kinds: number }): number {
  const sentence = together([naming, context.lead, context.tail])
  const nearby = together([sentence, ...context.before, ...context.after])
  let sum = 0
  if (speaksOfAccess(sentence)) sum += 2.5
  else if (has(sentence, Cue.enter) && has(sentence, Cue.confirm)) sum += 1.5
  else if ([...context.before, ...context.after].some(speaksOfAccess)) sum += 1
  if (speaksOfAccess(subject) || (has(subject, Cue.code) && has(subject, Cue.secure))) sum += 1.5
  if (has(sentence, Cue.enter) && has(nearby, Cue.account)) sum += 0.75
  if (has(nearby, Cue.secrecy)) sum += 1.25
  if (has(nearby, Cue.expiry)) sum += 0.75
  if (has(nearby, Cue.disown) && has(nearby, Cue.ignore)) sum += 1.5

  if (has(sentence, Cue.offer) || /\d ?%|% ?\d/.test(context.lead.text + context.tail.text)) sum -= 4
  else if (has(sentence, UNRELATED)) sum -= 2.25
  else if (has(nearby, UNRELATED)) sum -= 1.25
  if (has(subject, UNRELATED)) sum -= speaksOfAccess(subject) ? 0.5 : 1.75
  return sum
}
