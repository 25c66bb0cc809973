import type { VisibleBody, VisibleLink } from '../visible.ts'
import { type Context, contextOf, endsInColon, type Sentence } from './context.ts'
import { Cue } from './cue.ts'
import type { Heading } from './heading.ts'
import { URL_MARK } from './page.ts'
import { has, type Passage, readPassage, speaksOfAccess, together } from './passage.ts'
import { type UrlSigns, urlSigns } from './url-signs.ts'

export interface LinkCandidate {
  link: VisibleLink
  label: Passage
  url: UrlSigns
}

const THRESHOLD = 5
const MAX_LABEL_LENGTH = 200
const ASKS = Cue.verify | Cue.confirm | Cue.signIn | Cue.invite | Cue.password
const COMMERCE = Cue.offer | Cue.trade

/** Passes over most links without reading the text around them. */
export function* linkCandidates({ text, links }: VisibleBody): Generator<LinkCandidate> {
  for (const link of links) {
    const url = urlSigns(link.url)
    if (url.aside && url.access < 2) continue
    const label = readPassage(text.slice(link.start, Math.min(link.end, link.start + MAX_LABEL_LENGTH)))
    if (url.token || url.access > 0 || has(label, ASKS) || label.words === 0) yield { link, label, url }
  }
}

/** Above 0 for a link that the mail asks its reader to follow to verify, sign in or reset. */
export function scoreLink(
  page: VisibleBody,
  { link, label, url }: LinkCandidate,
  heading: Heading,
  hasCode: boolean,
): number {
  const context = contextOf(page.text, link)
  const introduction = introductionOf(context)
  const caption = label.words > 0 ? label : introduction.words <= 6 ? introduction : label
  if (isAside(caption) || isForSomeoneElse(context, caption, heading)) return 0
  if (url.aside && askOf(caption) < 3) return 0

  const nearby = together([context.lead, context.tail, ...context.before, ...context.after])
  const isWrittenOut = page.text[link.start] === URL_MARK
  const pointedAt = has(introduction, Cue.click) || has(caption, ASKS | Cue.proceed | Cue.click)
  const isCallToAction = link.button || pointedAt || (isWrittenOut && caption.words === 0)
  const asks = [
    askOf(caption),
    caption === introduction ? 0 : askOf(introduction) - 0.5,
    askBefore(context, introduction),
  ]
  const [strongest = 0, second = 0] = asks.sort((a, b) => b - a)
  // Beside a code, the subject and the warnings are about the code, unless the text offers a link as well.
  const ofLink = !hasCode || pointedAt || url.access > 0 ? 1 : 0
  const score =
    strongest +
    (second > 0 ? 0.5 : 0) +
    subjectScore(heading, together([caption, introduction])) * (ofLink || 0.25) +
    (url.token ? 1 + 1.5 * url.access : url.access - (hasCode ? 4 : 2)) +
    (isCallToAction || isWrittenOut ? 0 : context.alone ? -2 : -3.5) +
    (link.button ? 1 : 0) +
    (hasCode && pointedAt ? 1 : 0) +
    (isWrittenOut && context.alone && nearby.kinds === 0 && url.access > 1 ? 1 : 0) +
    ofLink * (Number(has(nearby, Cue.expiry)) + Number(has(nearby, Cue.disown) && has(nearby, Cue.ignore))) -
    (isAside(introduction) && askOf(caption) < 3 ? 3 : 0)
  return score >= THRESHOLD ? score : 0
}

/** What earlier sentences ask, as far back as the link before this one. */
function askBefore({ before }: Context, introduction: Passage): number {
  const end = before.findIndex((sentence) => sentence.text.includes(URL_MARK))
  const earlier = (end < 0 ? before : before.slice(0, end)).filter((sentence) => sentence !== introduction)
  return Math.max(0, ...earlier.map((sentence) => (has(sentence, Cue.notice) ? 0 : askOf(sentence) / 2)))
}

/** The link's own sentence, or else the one before, unless that one has a link of its own. */
function introductionOf({ lead, tail, before }: Context): Passage {
  const own = lead.text.includes(URL_MARK) ? readPassage(lead.text.split(URL_MARK).at(-1) ?? '') : lead
  if (own.words + tail.words > 0)
    return { ...own, kinds: own.kinds | tail.kinds, words: own.words + tail.words }
  const previous = before[0]
  return previous && !previous.text.includes(URL_MARK) ? previous : own
}

/** How plainly the words ask the reader to verify, sign in or reset, from 0 to 4. */
function askOf(words: { kinds: number }): number {
  if (has(words, Cue.reset) && has(words, Cue.password)) return 4
  if (has(words, Cue.verify | Cue.confirm) && has(words, Cue.account)) return has(words, COMMERCE) ? 3 : 4
  if (has(words, COMMERCE)) return 0
  if (has(words, Cue.verify | Cue.invite)) return 3.5
  if (has(words, Cue.secure) && has(words, Cue.click)) return has(words, Cue.signIn) ? 4 : 2.5
  if (has(words, Cue.signIn)) return has(words, Cue.click | Cue.confirm) ? 3 : 2
  return has(words, Cue.confirm) ? 2 : 0
}

function subjectScore({ subject }: Heading, said: { kinds: number }): number {
  if (has(subject, Cue.notice) && !has(together([subject, said]), Cue.verify | Cue.confirm)) return -2
  if (has(subject, COMMERCE) && !speaksOfAccess(subject)) return -2
  return Math.min(askOf(subject), 3)
}

function isAside(words: Passage): boolean {
  if (has(words, Cue.disown) && !has(words, Cue.ignore)) return true
  if (has(words, COMMERCE) && askOf(words) === 0) return true
  const [first] = words.mentions
  if (first?.start === 0 && has(first, Cue.aside) && !has(first, ASKS)) return true
  return (
    has(words, Cue.aside) && (askOf(words) < 3 || (words.words <= 6 && !has(words, Cue.verify | Cue.confirm)))
  )
}

/** Whether the link follows "If this wasn't you", and so is for a reader who did not ask for the mail. */
function isForSomeoneElse({ lead, tail, before }: Context, caption: Passage, { subject }: Heading): boolean {
  if (disowns(lead) || (lead.words > 0 && has(lead, Cue.disown))) return true
  if (has(tail, Cue.disown) && !has(tail, Cue.ignore) && askOf(lead) === 0 && !tail.text.includes(URL_MARK))
    return true
  const [previous, earlier] = before
  if (!previous || (has(caption, Cue.verify | Cue.confirm | Cue.proceed) && askOf(caption) > 0)) return false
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
