import { type Context, endsInColon, type Sentence } from './context.ts'
import { Cue } from './cue.ts'
import { around, has, type Mention, type Passage, readPassage, speaksOfAccess, together } from './passage.ts'

/** The words that call a candidate a code, such as "your sign-in code". */
export interface CodeName {
  passage: Passage
  noun: Mention
  /** 3 when the name points straight at the candidate, down to 0 when it is merely nearby. */
  closeness: number
}

export const UNRELATED = Cue.offer | Cue.trade | Cue.payment | Cue.other
const LABELS = UNRELATED | Cue.label | Cue.number

export function findName(context: Context, subject: Passage, setOff: boolean): CodeName | undefined {
  const { lead, tail, before, after, alone } = context
  const presented = endsInColon(lead) || setOff || endsInVerb(lead)
  const earlier = nounsIn(lead).at(-1)
  const later = nounsIn(tail)[0]
  const leadCloseness = earlier
    ? Math.max(closenessAt(lead.words - earlier.end), presented ? 2.5 : tail.words === 0 ? 2.25 : 0)
    : -1
  const tailCloseness = later
    ? Math.max(closenessAt(later.start - 2) - (/^[,;] /.test(tail.text) ? 1.5 : 0.5), setOff ? 2 : 0)
    : -1
  if (earlier && leadCloseness >= tailCloseness)
    return { passage: lead, noun: earlier, closeness: leadCloseness }
  if (later) return { passage: tail, noun: later, closeness: tailCloseness }

  const startsSentence = lead.words <= 2 && tail.words === 0
  if (!presented && !startsSentence && lead.words > 0) return undefined
  const [next, second] = after.map((sentence) => (isUnnumbered(sentence) ? sentence : undefined))
  const others = [before[0], next, before[1], before[2], subject, second]
  if (alone) others.push(readPassage(context.further))
  for (const [rank, passage] of others.entries()) {
    const noun = passage && nounsIn(passage).at(-1)
    if (!passage || !noun) continue
    if (endsInVerb(lead)) return { passage, noun, closeness: 2.5 }
    // A word that is not known here, just before a number, is most likely its label.
    if (!presented && lead.words > 0 && rank > 0) return undefined
    const closeness = rank === 0 ? 2.5 : rank < 5 && alone ? 2.25 : 1.5
    return {
      passage,
      noun,
      closeness: alone ? closeness : closeness - (presented || startsSentence ? 0.5 : 1.5),
    }
  }
  return undefined
}

/** A later sentence with a number of its own, as in "Customer code: 20938", is about that number. */
export function isUnnumbered({ text }: Sentence): boolean {
  return !/\d{5}|[A-Z]{3}\d/.test(text)
}

/** As in "Enter 4821". */
function endsInVerb({ mentions, words }: Passage): boolean {
  const last = mentions.at(-1)
  return last?.end === words && has(last, Cue.enter)
}

function closenessAt(words: number): number {
  if (words <= 1) return 3
  if (words <= 2) return 2.75
  if (words <= 6) return 2
  return words <= 14 ? 1 : 0
}

export function nounsIn(passage: Passage): Mention[] {
  return passage.mentions.filter((mention) => isCodeNoun(passage, mention))
}

function isCodeNoun(passage: Passage, mention: Mention): boolean {
  if (has(mention, Cue.code | Cue.otp)) return true
  if (has(mention, Cue.digits)) return !has(around(passage, mention, 2), UNRELATED | Cue.label)
  if (!has(mention, Cue.number | Cue.password)) return false
  if (has(around(passage, mention, 0), UNRELATED | Cue.label | Cue.account) && has(mention, Cue.number))
    return false
  const near = around(passage, mention, 1)
  if (has(near, Cue.verify | Cue.secure | Cue.signIn)) return true
  return has(mention, Cue.number) && has(around(passage, mention, 6), Cue.enter)
}

/** Whether the words next to a candidate call it something else: "order 4821", "4821 points". */
export function isLabelledOtherwise(
  { lead, tail, before, after, alone }: Context,
  subject: Passage,
): boolean {
  const next = tail.mentions[0]
  if (next?.start === 0 && has(next, Cue.unit) && /^ ?[^\s.,:;(、。]/.test(tail.text)) return true
  const last = lead.mentions.at(-1)
  if (last?.end === lead.words && lead.kinds === Cue.account && !endsInColon(lead)) return true
  const heading = before[0]
  // A bare "number" or "key" to guard, type in or verify with is a code, unless it is an account's.
  const isForUse = has(together(after), Cue.secrecy | (alone ? Cue.enter : 0))
  const isForAccess =
    speaksOfAccess(subject) && has(lead, Cue.confirm | Cue.reset) && !has(subject, UNRELATED)
  const isSecret = !has(lead, Cue.account) && (isForUse || isForAccess)
  const labels = isSecret ? LABELS & ~Cue.number : LABELS
  if (lead.words > 0) return endsInLabel(lead, labels)
  return (
    heading !== undefined &&
    heading.words <= 4 &&
    !has(heading, Cue.enter) &&
    !/\d{4}|[.!]$/.test(heading.text) &&
    endsInLabel(heading, labels)
  )
}

function endsInLabel(sentence: Sentence, labels: number): boolean {
  const nouns = nounsIn(sentence)
  const last = sentence.mentions.findLast((mention) => has(mention, labels) || nouns.includes(mention))
  if (!last || nouns.includes(last)) return false
  const gap = sentence.words - last.end
  if (nouns.length === 0) return gap <= 1.5
  // In "the code for your order: 4821" the colon goes back to the code.
  return (
    gap === 0 && (!endsInColon(sentence) || has(last, Cue.label | Cue.number)) && !isPartOfName(last, nouns)
  )
}

/** As in "code number 4821". */
function isPartOfName(mention: Mention, nouns: Mention[]): boolean {
  return has(mention, Cue.number) && nouns.some((noun) => mention.start - noun.end <= 2)
}
