import { type Candidate, isUsual } from './code-candidates.ts'
import { type CodeName, nounsIn, UNRELATED } from './code-name.ts'
import type { Context } from './context.ts'
import { Cue } from './cue.ts'
import type { Heading } from './heading.ts'
import { around, has, speaksOfAccess, together } from './passage.ts'

/** Below 0 when the code is for something else, up to 4 when its very name says it is for access. */
export function purposeOfNamed({ passage, noun }: CodeName, context: Context, heading: Heading): number {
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
  return ownWords + evidence(context, heading, passage) - (ofTrade || has(touching, Cue.label) ? 2 : 0)
}

export function purposeOfUnnamed({ value }: Candidate, context: Context, heading: Heading): number {
  const isBare = context.alone && context.before.length + context.after.length === 0
  if (
    has(together([heading.subject, ...context.before.slice(0, 1)]), Cue.unit | Cue.label) &&
    !speaksOfAccess(heading.subject) &&
    !speaksOfAccess(together([context.lead, context.tail, ...context.before]))
  )
    return -1
  const usual = isUsual(value)
  const named = nounsIn(heading.subject).length > 0
  return (
    evidence(context, heading, context.lead) -
    (isBare || (usual && context.alone) ? -0.5 : named || usual || context.alone ? 0.75 : 1.5)
  )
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
  else if (has(subject, Cue.code) && !has(subject, UNRELATED)) sum += 0.75
  if (has(sentence, Cue.enter)) sum += has(nearby, Cue.account) ? 1.5 : 0.75
  if (has(nearby, Cue.secrecy)) sum += 2
  if (has(nearby, Cue.expiry)) sum += 0.75
  if (has(nearby, Cue.disown) && has(nearby, Cue.ignore)) sum += 1.5

  if (has(sentence, Cue.offer)) sum -= 4
  else if (has(sentence, UNRELATED)) sum -= 2.25
  else if (has(nearby, UNRELATED)) sum -= 1.25
  if (has(subject, UNRELATED)) sum -= speaksOfAccess(subject) ? 0.5 : 1.75
  return sum
}
