import type { VisibleBody, VisibleLink } from '../visible.ts'
import { type Context, contextOf, type Sentence } from './context.ts'
import { Cue } from './cue.ts'
import type { Heading } from './heading.ts'
import {
  ASKS,
  askAfter,
  askBefore,
  askOf,
  COMMERCE,
  introductionOf,
  isAside,
  isForSomeoneElse,
} from './link-wording.ts'
import { URL_MARK } from './page.ts'
import { has, type Passage, readPassage, speaksOfAccess, together } from './passage.ts'
import { type UrlSigns, urlSigns } from './url-signs.ts'

export interface LinkCandidate {
  link: VisibleLink
  label: Passage
  url: UrlSigns
  previous: VisibleLink | undefined
}

const THRESHOLD = 5
const MAX_LABEL_LENGTH = 200

/** Passes over most links without reading the text around them. */
export function* linkCandidates({ text, links }: VisibleBody): Generator<LinkCandidate> {
  for (const [index, link] of links.entries()) {
    const url = urlSigns(link.url)
    if (url.aside && url.access < 2) continue
    const written = text.slice(link.start, Math.min(link.end, link.start + MAX_LABEL_LENGTH))
    // One plain word that leads to a plain address is navigation: "Account", "Login".
    if (!url.token && url.access === 0 && !link.button && /^[A-Za-z]+$/.test(written)) continue
    const label = readPassage(written)
    if (url.token || url.access > 0 || has(label, ASKS) || label.words === 0)
      yield { link, label, url, previous: links[index - 1] }
  }
}

/** Above 0 for a link that the mail asks its reader to follow to verify, sign in or reset. */
export function scoreLink(
  page: VisibleBody,
  candidate: LinkCandidate,
  heading: Heading,
  hasCode: boolean,
): number {
  const { link, label, url } = candidate
  const context = withoutLabelOf(candidate.previous, page.text, contextOf(page.text, link))
  const introduction = introductionOf(context)
  // A written-out URL has no label, but a few words before it serve as one.
  const caption = label.words === 0 && introduction.words <= 6 ? introduction : label
  if (isAside(caption) || isForSomeoneElse(context, caption, heading.subject)) return 0
  if ((url.aside || isAside(introduction)) && askOf(caption) < 3 && (url.aside || url.access < 2)) return 0

  const pointedAt = has(introduction, Cue.click) || has(caption, ASKS | Cue.proceed | Cue.click)
  const mailScore = subjectScore(heading, together([caption, introduction])) + warningScore(context)
  // Beside a code, the subject and the warnings are about the code, unless the text offers a link as well.
  const isAboutCode = hasCode && !pointedAt && url.access === 0
  const score =
    wordingScore(context, caption, introduction, link.button) +
    (isAboutCode ? mailScore / 5 : mailScore + Number(hasCode && pointedAt)) +
    (url.token ? 1 + 1.5 * url.access : url.access - (hasCode ? 4 : 2)) +
    layoutScore(candidate, context, pointedAt)
  return score >= THRESHOLD ? score : 0
}

/** What the link before this one says is about that link. */
function withoutLabelOf(link: VisibleLink | undefined, text: string, context: Context): Context {
  if (!link || link.end - link.start > MAX_LABEL_LENGTH) return context
  const label = text.slice(link.start, link.end).trim()
  const blank = { text: URL_MARK, mentions: [], kinds: 0, words: 0 }
  const hide = (sentence: Sentence): Sentence => (sentence.text.trim() === label ? blank : sentence)
  return { ...context, lead: hide(context.lead), before: context.before.map(hide) }
}

function wordingScore(context: Context, caption: Passage, introduction: Passage, button: boolean): number {
  const isHeadline = !button && caption !== introduction && caption.words > 3 && askOf(caption) < 4
  const [strongest = 0, second = 0] = [
    askOf(caption) - Number(isHeadline),
    caption === introduction ? 0 : askOf(introduction) - 0.5,
    askBefore(context, introduction),
    caption.words > 0 ? 0 : askAfter(context),
  ].sort((a, b) => b - a)
  return (
    strongest +
    (second > 0 || (has(together([caption, introduction]), Cue.click | Cue.proceed) && !button) ? 0.5 : 0)
  )
}

/** "This link expires in an hour", "If you didn't ask for this, ignore it". */
function warningScore({ lead, tail, before, after }: Context): number {
  const sentences = [together([lead, tail]), ...before, ...after]
  const nearby = together(sentences)
  const linkExpires = sentences.some((sentence) => has(sentence, Cue.expiry) && has(sentence, Cue.click))
  const canBeIgnored = has(nearby, Cue.disown) && has(nearby, Cue.ignore)
  return Number(has(nearby, Cue.expiry)) + Number(linkExpires) + 1.5 * Number(canBeIgnored)
}

function layoutScore({ link, label, url }: LinkCandidate, context: Context, pointedAt: boolean): number {
  if (link.button) return 1
  if (label.words === 0 && url.access > 1 && !has(context.lead, COMMERCE | Cue.other)) return 1
  if (label.words === 0) return context.alone ? 0.5 : 0
  if (pointedAt) return 0
  return context.alone ? -2 : -3.5
}

function subjectScore({ subject }: Heading, said: { kinds: number }): number {
  if (has(subject, Cue.notice) && !has(said, Cue.verify | Cue.confirm)) return -2
  if (has(subject, COMMERCE | Cue.aside) && !has(subject, Cue.password) && !speaksOfAccess(subject))
    return askOf(said) === 4 && !has(subject, Cue.aside) ? 0 : -2
  return (
    Math.min(askOf(subject), 3.5) ||
    (has(subject, Cue.password | Cue.secure) || (has(subject, Cue.reset) && subject.words <= 3) ? 1 : 0)
  )
}
