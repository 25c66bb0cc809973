import { type Candidate, isUsual } from './code-candidates.ts'
import { type CodeName, isUnnumbered, nounsIn, UNRELATED } from './code-name.ts'
import { type Context, endsInColon } from './context.ts'
import { Cue } from './cue.ts'
import type { Heading } from './heading.ts'
import { around, has, speaksOfAccess, together } from './passage.ts'

/** A mail that says more than this around a code, and nothing of access, is about something else. */
const MAX_SILENT_WORDS = 12
const UNIT_BELOW = /^\p{Ll}{5,20}$/u
const FOR_USE = Cue.enter | Cue.secrecy | Cue.expiry

/** Below 0 when the code is for something else, up to 4 when its very name says it is for access. */
export function purposeOfNamed(
  { value }: Candidate,
  { passage, noun }: CodeName,
  context: Context,
  heading: Heading,
): number {
  const touching = around(passage, noun, 0)
  const near = around(passage, noun, 1)
  const qualified = has(noun, Cue.otp) || has(around(passage, noun, 2), Cue.otp | Cue.verify | Cue.signIn)
  if (has(touching, Cue.offer | Cue.other) && !has(noun, Cue.otp) && !has(touching, Cue.verify | Cue.signIn))
    return -1
  if (qualified || (has(noun, Cue.password) && has(touching, Cue.secure)))
    return isReceipt(context, heading) ? -1 : 4
  if (has(near, Cue.offer | Cue.other) && !speaksOfAccess(passage)) return -1
  const ownWords = has(near, Cue.secure) ? 2.75 : has(near, Cue.confirm) ? 0.5 : 0
  const ofTrade = has(near, Cue.trade) || has(touching, Cue.payment)
  const said = evidence(context, heading, passage)
  const isListed = passage === context.lead && !isUsual(value) && (context.alone || endsInColon(context.lead))
  if (isListed && said === 0 && ownWords < 1 && wordsAround(context) > MAX_SILENT_WORDS) return -1
  return ownWords + said - (ofTrade || has(touching, Cue.label) ? 2 : 0)
}

/** A receipt's "verification code" records a payment, and nothing says to use or guard it. */
function isReceipt({ lead, tail, before, after }: Context, { subject }: Heading): boolean {
  const nearby = together([subject, lead, tail, ...before, ...after])
  return (
    has(subject, Cue.trade | Cue.notice) &&
    has(nearby, Cue.payment) &&
    !has(subject, Cue.code | Cue.otp | Cue.verify | Cue.signIn | Cue.account) &&
    !has(nearby, FOR_USE | Cue.otp)
  )
}

function wordsAround({ before, after }: Context): number {
  return [...before, ...after].reduce((sum, { words }) => sum + words, 0)
}

export function purposeOfUnnamed(
  { value }: Candidate,
  context: Context,
  heading: Heading,
  layout: number,
): number {
  if (isFigure(context, heading)) return -1
  const usual = isUsual(value)
  const [previous] = context.before
  const introduction =
    context.alone && previous && (endsInColon(previous) || has(previous, Cue.enter)) ? previous : context.lead
  const named = nounsIn(heading.subject).length > 0
  return (
    evidence(context, heading, introduction) -
    (layout === 2 || (usual && context.alone) ? -0.5 : named || usual || layout > 0 ? 0.75 : 1.5)
  )
}

/** Above its unit, or under a subject or a short heading such as "Points this month". */
function isFigure({ lead, tail, before, after, alone }: Context, { subject }: Heading): boolean {
  const [below] = after
  if (alone && below?.words === 1 && (has(below, Cue.unit) || UNIT_BELOW.test(below.text))) return true
  const caption = before.slice(0, 1).filter((each) => each.words <= 8 && !has(each, Cue.enter))
  if (!has(together([subject, ...caption]), Cue.unit | Cue.label)) return false
  return !speaksOfAccess(subject) && !speaksOfAccess(together([lead, tail, ...before]))
}

/** What the surrounding text says the mail is for: above 0 for access, below 0 for something else. */
function evidence(context: Context, { subject }: Heading, naming: { kinds: number }): number {
  const sentence = together([naming, context.lead, context.tail])
  const nearby = together([sentence, ...context.before, ...context.after])
  let sum = 0
  if (speaksOfAccess(sentence)) sum += 2.5
  else if (has(sentence, Cue.enter) && has(sentence, Cue.confirm)) sum += 2
  else if ([...context.before, ...context.after].some(speaksOfAccess)) sum += 1
  if (speaksOfAccess(subject) || (has(subject, Cue.code) && has(subject, Cue.secure))) sum += 1.5
  else if (has(subject, Cue.code | Cue.account) && !has(subject, UNRELATED)) sum += 0.75
  if (has(sentence, Cue.enter)) sum += has(nearby, Cue.account) || has(subject, Cue.account) ? 1.5 : 0.75
  if (has(nearby, Cue.secrecy)) sum += 2
  if (has(nearby, Cue.expiry)) sum += 0.75
  if (has(nearby, Cue.disown) && has(nearby, Cue.ignore)) sum += 1.5

  const asksApproval =
    has(nearby, Cue.secrecy) ||
    (has(together([sentence, subject]), Cue.confirm) &&
      (has(sentence, Cue.enter) || (context.alone && context.lead.words === 0)))
  const unrelated = asksApproval ? UNRELATED & ~Cue.payment : UNRELATED
  // After "enter this", a few words such as "See our offers" are a button about something else.
  const later = context.after.filter(
    (each) => isUnnumbered(each) && (each.words > 4 || !has(sentence, Cue.enter)),
  )
  const isAskedFor = context.alone && has(sentence, Cue.enter) && !has(nearby, Cue.offer)
  if (has(sentence, Cue.offer)) sum -= 4
  else if (has(sentence, unrelated)) sum -= isAskedFor && !has(sentence, Cue.other) ? 0.75 : 2.25
  else if (has(together([...context.before, ...later]), unrelated)) sum -= isAskedFor ? 0.5 : 1.25
  if (has(subject, unrelated)) sum -= speaksOfAccess(subject) ? 0.5 : 1.75
  // The code of something already done is a record of it, unless the reader is told to use or guard it.
  if (has(together([nearby, subject]), Cue.notice) && !has(nearby, FOR_USE)) sum -= 1
  return sum
}
