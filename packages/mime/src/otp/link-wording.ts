import { type Context, endsInColon, type Sentence } from './context.ts'
import { Cue } from './cue.ts'
import { URL_MARK } from './page.ts'
import { has, type Passage, readPassage, together } from './passage.ts'

export const ASKS = Cue.verify | Cue.confirm | Cue.signIn | Cue.invite | Cue.password
export const COMMERCE = Cue.offer | Cue.trade | Cue.payment

/** What earlier sentences ask, as far back as the link before this one. */
export function askBefore({ before }: Context, introduction: Passage): number {
  const end = before.findIndex((sentence) => sentence.text.includes(URL_MARK))
  const earlier = (end < 0 ? before : before.slice(0, end)).filter((sentence) => sentence !== introduction)
  return Math.max(
    0,
    ...earlier.map((sentence) => (has(sentence, Cue.notice | Cue.aside | Cue.disown) ? 0 : askOf(sentence))),
  )
}

/** As in "Open the link above to confirm". */
export function askAfter({ after: [next] }: Context): number {
  const pointsBack = next && has(next, Cue.click) && !next.text.includes(URL_MARK) && !endsInColon(next)
  return pointsBack && !has(next, Cue.disown) ? askOf(next) / 2 : 0
}

/** What a button asks by its topic, where the verb is unknown or the words are spread over the mail. */
export function askByTopic(caption: Passage, introduction: Passage, subject: Passage): number {
  const said = together([caption, introduction])
  const all = together([said, subject])
  if (has(all, COMMERCE | Cue.notice | Cue.aside)) return 0
  if (has(caption, Cue.password) || (has(all, Cue.password) && has(said, Cue.click | Cue.reset))) return 2.5
  if (has(caption, Cue.account)) return has(introduction, Cue.account) ? 3 : 1.5
  if (has(caption, Cue.confirm) && has(all, Cue.account)) return 3.5
  return has(subject, Cue.account) && has(said, Cue.click) ? 1.5 : 0
}

/** As in "Is this your address?", answered by "Yes, it is". */
export function askByAnswer({ before }: Context, caption: Passage, subject: Passage): number {
  const [first] = caption.mentions
  if (first?.start !== 0 || !has(first, Cue.agree)) return 0
  const question = together([caption, subject, ...before.slice(0, 2)])
  if (has(question, Cue.trade | Cue.other) && !has(question, Cue.verify) && !has(subject, Cue.account))
    return 0
  return has(question, Cue.account | Cue.signIn) || has(subject, Cue.verify) ? 3.5 : 0
}

/** The link's own sentence, or else the one before, unless that one has a link of its own. */
export function introductionOf({ lead, tail, before }: Context): Passage {
  const own = lead.text.includes(URL_MARK) ? readPassage(lead.text.split(URL_MARK).at(-1) ?? '') : lead
  if (own.words + tail.words > 0)
    return { ...own, kinds: own.kinds | tail.kinds, words: own.words + tail.words }
  const previous = before[0]
  return previous && own === lead && !previous.text.includes(URL_MARK) ? previous : own
}

/** How plainly the words ask the reader to verify, sign in or reset, from 0 to 4. */
export function askOf(words: { kinds: number }): number {
  if (has(words, Cue.reset) && has(words, Cue.password)) return 4
  if (has(words, Cue.verify | Cue.confirm) && has(words, Cue.account))
    return has(words, Cue.trade | Cue.payment) ? 3 : 4
  if (has(words, COMMERCE)) return 0
  if (has(words, Cue.verify | Cue.invite)) return 3.5
  if (has(words, Cue.secure) && has(words, Cue.click)) return has(words, Cue.signIn) ? 4 : 2.5
  if (has(words, Cue.signIn)) return has(words, Cue.click | Cue.confirm) ? 3 : 2
  if (has(words, Cue.confirm)) return has(words, Cue.click) ? 3 : 2
  return 0
}

export function isAside(words: Passage): boolean {
  if (has(words, Cue.disown) && !has(words, Cue.ignore)) return true
  if (has(words, COMMERCE) && askOf(words) === 0) return true
  const [first] = words.mentions
  if (first?.start === 0 && has(first, Cue.aside) && !has(first, ASKS)) return true
  return (
    has(words, Cue.aside) && (askOf(words) < 3 || (words.words <= 6 && !has(words, Cue.verify | Cue.confirm)))
  )
}

/** Whether the link follows "If this wasn't you", and so is for a reader who did not ask for the mail. */
export function isForSomeoneElse(
  { lead, tail, before }: Context,
  caption: Passage,
  subject: Passage,
): boolean {
  if (disowns(lead) || (lead.words > 0 && has(lead, Cue.disown))) return true
  if (has(tail, Cue.disown) && !has(tail, Cue.ignore) && askOf(lead) === 0 && !tail.text.includes(URL_MARK))
    return true
  const [previous, earlier] = before
  if (!previous) return false
  if (has(subject, Cue.notice) && disowns(previous) && previous.words <= 5) return true
  if (has(caption, Cue.verify | Cue.confirm | Cue.proceed) && askOf(caption) > 0) return false
  if (lead.words > 0) return disowns(previous) && previous.words <= 8
  if (has(previous, Cue.disown) && endsInColon(previous)) return true
  if (askOf(caption) === 4 && askOf(subject) === 4 && !has(subject, Cue.notice)) return false
  return (
    disowns(previous) ||
    (earlier !== undefined && disowns(earlier) && !has(previous, Cue.ignore | Cue.verify | Cue.confirm))
  )
}

function disowns(sentence: Sentence): boolean {
  return has(sentence, Cue.disown) && !has(sentence, Cue.ignore) && !sentence.text.includes(URL_MARK)
}
