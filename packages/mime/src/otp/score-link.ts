import { type Context, endsInColon } from './context.ts'
import { Cue } from './cue.ts'
import type { Heading } from './heading.ts'
import { type LinkCandidate, ownContext } from './link-candidates.ts'
import {
  ASKS,
  askAfter,
  askBefore,
  askByAnswer,
  askByTopic,
  askOf,
  COMMERCE,
  introductionOf,
  isAside,
  isForSomeoneElse,
} from './link-wording.ts'
import { isWhatMailIsFor } from './main-link.ts'
import { type Page, URL_MARK } from './page.ts'
import { has, type Passage, speaksOfAccess, together } from './passage.ts'

/** What is known of the whole mail. */
interface Mail {
  heading: Heading
  code: string | undefined
  mainUrl: string | undefined
}

const THRESHOLD = 5

/** Above 0 for a link that the mail asks its reader to follow to verify, sign in or reset. */
export function scoreLink(page: Page, candidate: LinkCandidate, { heading, code, mainUrl }: Mail): number {
  const { link, label, url } = candidate
  const hasCode = code !== undefined
  const context = ownContext(candidate, page)
  const introduction = introductionOf(context)
  // A written-out URL has no label, but a few words before it serve as one.
  const caption = label.words === 0 && introduction.words <= 6 ? introduction : label
  if (isAside(caption) || isForSomeoneElse(context, caption, heading.subject)) return 0
  const answer = askByAnswer(context, caption, heading.subject)
  if (
    (url.aside || isAside(introduction)) &&
    Math.max(askOf(caption), answer) < 3 &&
    (url.aside || url.access < 2)
  )
    return 0

  if (has(caption, Cue.password) && isPrecaution(context, heading, hasCode)) return 0

  const said = together([caption, introduction])
  const carriesCode = hasCode && link.url.includes(`=${code}`)
  const isLikely =
    carriesCode || (link.url === mainUrl && isWhatMailIsFor(url, context, said, heading, hasCode))
  // As in "Choose a new one" under "Forgot your password?".
  const echoesSubject = has(heading.subject, Cue.password) && has(label, heading.subject.kinds & Cue.reset)
  const pointedAt =
    isLikely || echoesSubject || isPointedAt(context, caption, introduction, link.button, hasCode)
  const mailScore = subjectScore(heading, said, label) + warningScore(context)
  // Beside a code, the subject and the warnings are about the code, unless the text offers a link as well.
  const isAboutCode = hasCode && !pointedAt && url.access === 0
  const isMainAction = !hasCode && (link.button || pointedAt)
  const ask = Math.max(
    wordingScore(context, caption, introduction, link.button, isMainAction),
    answer,
    isMainAction ? askByTopic(caption, introduction, heading.subject) : 0,
  )
  const score =
    ask +
    (isAboutCode ? 0 : mailScore + Number(hasCode && pointedAt)) +
    (url.token ? 1 + 1.5 * url.access : url.access - (hasCode ? 4 : 2)) +
    layoutScore(candidate, context, pointedAt) +
    (isLikely ? 3.5 : 0)
  return score >= THRESHOLD ? score : 0
}

/** In a mail about signing in, the offer of a new password is for a reader who did not sign in. */
function isPrecaution({ before, after }: Context, { subject }: Heading, hasCode: boolean): boolean {
  if (has(subject, Cue.password)) return false
  if (hasCode) return !has(subject, Cue.reset)
  return (
    has(subject, Cue.signIn | Cue.notice) && !has(together([...before, ...after]), Cue.expiry | Cue.ignore)
  )
}

function isPointedAt(
  { before, after, alone }: Context,
  caption: Passage,
  introduction: Passage,
  button: boolean,
  hasCode: boolean,
): boolean {
  // A button that says "Open" beside a code leads to the place for typing it.
  if (has(caption, ASKS | Cue.proceed | Cue.agree | (button && hasCode ? 0 : Cue.click))) return true
  const next = after.slice(0, 1).filter((each) => button || has(each, Cue.expiry | Cue.secure))
  const neighbours = alone ? [...before.slice(0, 2), ...next] : []
  return (
    has(introduction, Cue.click) ||
    (alone && before.slice(0, 1).some(endsInColon)) ||
    neighbours.some(
      (each) => has(each, Cue.click) && !has(each, Cue.aside | Cue.digits) && !each.text.includes(URL_MARK),
    )
  )
}

function wordingScore(
  context: Context,
  caption: Passage,
  introduction: Passage,
  button: boolean,
  isMainAction: boolean,
): number {
  const isHeadline = !button && caption !== introduction && caption.words > 3 && askOf(caption) < 4
  const [strongest = 0, second = 0] = [
    askOf(caption) - Number(isHeadline),
    caption === introduction ? 0 : askOf(introduction) - 0.5,
    askBefore(context, introduction) * (isMainAction ? 0.85 : 0.5),
    askOf(caption) > 0 ? 0 : askAfter(context),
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
  const shortLived = sentences.some((sentence) => has(sentence, Cue.click) && has(sentence, Cue.expiry))
  const canBeIgnored = has(nearby, Cue.disown) && has(nearby, Cue.ignore)
  return Number(has(nearby, Cue.expiry)) + Number(shortLived) + 1.5 * Number(canBeIgnored)
}

function layoutScore({ link, label }: LinkCandidate, context: Context, pointedAt: boolean): number {
  if (link.button) return 1
  // A picture above all text is a logo or a banner.
  if (link.end === 0) return -3.5
  if (label.words === 0) return context.alone || link.start === link.end ? 0.5 : 0
  if (pointedAt) return context.alone || has(label, Cue.click | Cue.proceed) ? 0.5 : 0
  return context.alone ? -2 : -3.5
}

function subjectScore({ subject }: Heading, said: { kinds: number }, label: Passage): number {
  if (
    has(subject, Cue.notice) &&
    !has(label.words === 0 || has(said, Cue.click) ? said : label, Cue.verify | Cue.confirm)
  )
    return -2
  // A plain "Log in" does not do what a subject about confirming speaks of, which is most likely done.
  const onlySignsIn = has(label, Cue.signIn) && (said.kinds & (ASKS | Cue.click | Cue.secure)) === Cue.signIn
  if (onlySignsIn && !has(subject, Cue.signIn | Cue.click | Cue.invite)) return 0
  if (has(subject, COMMERCE | Cue.aside) && !has(subject, Cue.password) && !speaksOfAccess(subject))
    return askOf(said) === 4 && !has(subject, Cue.aside) ? 0 : -2
  return (
    Math.min(askOf(subject), 3.5) ||
    (has(subject, Cue.password | Cue.secure) ||
    (has(subject, Cue.reset) && (subject.words <= 3 || has(subject, Cue.account)))
      ? 1
      : 0)
  )
}
