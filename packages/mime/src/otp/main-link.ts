import { type Context, endsInColon, type Sentence } from './context.ts'
import { Cue } from './cue.ts'
import type { Heading } from './heading.ts'
import type { LinkCandidate } from './link-candidates.ts'
import { ASKS, COMMERCE } from './link-wording.ts'
import { has, together } from './passage.ts'
import type { UrlSigns } from './url-signs.ts'

const ELSEWHERE = COMMERCE | Cue.other | Cue.notice

/** The URL that a body is built around: its button's, or else its secret. Of a pair, the second says no. */
export function mainUrl(candidates: LinkCandidate[]): string | undefined {
  const offered = candidates.filter(({ label, url }) => url.token && !has(label, Cue.aside | Cue.disown))
  const buttons = offered.filter(({ link }) => link.button)
  const prominent = buttons.length > 0 ? buttons : offered.filter(({ url }) => url.secret)
  const urls = [...new Set(prominent.map(({ link }) => link.url))]
  return urls.length <= 2 ? urls[0] : undefined
}

/** Whatever its verb, the main link counts if it bears a secret or is offered in place of the code. */
export function isWhatMailIsFor(
  { secret }: UrlSigns,
  { lead, before, after }: Context,
  said: { kinds: number },
  { subject }: Heading,
  hasCode: boolean,
): boolean {
  const opening = together([said, subject, ...before])
  if (has(opening, ELSEWHERE) || has(subject, Cue.aside)) return false
  const warnings = together(after)
  const hintsAtAccess =
    has(opening, ASKS | Cue.account) || has(subject, Cue.click) || has(warnings, Cue.ignore)
  if (!hasCode) return secret && hintsAtAccess
  const codeComesLater = has(warnings, Cue.code) && !has(together([lead, ...before]), Cue.code | Cue.digits)
  return secret || codeComesLater || has(lead, Cue.alternative) || before.slice(0, 1).some(offersAlternative)
}

function offersAlternative(sentence: Sentence): boolean {
  return sentence.mentions.some(
    (mention) => has(mention, Cue.alternative) && (mention.start === 0 || endsInColon(sentence)),
  )
}
