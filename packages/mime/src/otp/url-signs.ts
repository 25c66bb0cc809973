import { Cue } from './cue.ts'
import { has, readPassage } from './passage.ts'

/** What a URL gives away by itself. */
export interface UrlSigns {
  /** Carries something that could be a secret, as a link that proves anything must. */
  token: boolean
  /** The token is too long to guess, and is not that of a click tracker, which every link would have. */
  secret: boolean
  /** 2 when it names verifying or resetting. Otherwise 1 for naming signing in, 1 for a secret parameter. */
  access: number
  aside: boolean
}

const MAX_LENGTH = 2000
const ORIGIN = /^[^/]*\/\/[^/?#]*/
const CAMPAIGN = /[?&](?:utm_\w+|lang|locale|hl|ref|source|src)=[^&#]*/g
const TOKEN =
  /=[^&]|[a-z]\d|\d[a-z]|\d{4}|[a-z][A-Z]|[a-z]{20}|[A-Z]{4}|(?:verify|confirm|activate|reset|magic)\/\w/
const UNGUESSABLE = /[/=](?![a-z_-]*(?![\w-])|(?:[a-z]{3,}-){2})[\w-]{16}/
const TRACKER = /^[^/]*\/\/(?:click|track|trk|links?|url|e?mail|go|[a-z])\d*\.|\/(?:click|track|CL0|ss\/c)\b/
const PATH_WORD = /(?<=\/)[a-z_-]{4,30}(?=[/?.]|$)/g
const ACCESS =
  /verif|confirm|activat|validat|reset|magic|recover|restore|approve|passwordless|(?:set|new|create|change)[-_/]?pass|opt-?in/i
const SIGN_IN = /log-?_?in|sign-?_?in|auth|invit|otp|callback|session/i
const SECRET_PARAMETER = /token=|[?&](?:code|key|oobCode|otp)=/i
const ADDRESS = /=[\w.+-]{1,64}(?:@|%40)/g
const ARTICLE = /\/(?:[a-z]+-){3}/
const ASIDE =
  /unsub|opt-?_?out|(?:^|[^a-z])(?:help|support|faq|privacy|terms|legal|blog|docs|articles?|preferences|report|not-?_?(?:me|you|my)|wasnt|disavow|revoke|deny|decline|reject|cancel|lock|abuse)(?![a-z])|[?&]pwd=|\.(?:png|jpe?g|gif|pdf)$/i

export function urlSigns(url: string): UrlSigns {
  const rest = url.slice(ORIGIN.exec(url)?.[0].length, MAX_LENGTH).replace(CAMPAIGN, '')
  const token = TOKEN.test(rest)
  const secret = token && UNGUESSABLE.test(rest) && !TRACKER.test(url.slice(0, MAX_LENGTH))
  // Most paths are in English, but some are in the mail's own language.
  const path = secret ? readPassage(rest.match(PATH_WORD)?.join(' ') ?? '') : { kinds: 0 }
  const proves = ACCESS.test(rest) || has(path, Cue.verify | Cue.confirm | Cue.password)
  const signsIn = SIGN_IN.test(rest) || has(path, Cue.signIn)
  return {
    token,
    secret: secret && !has(path, Cue.aside | Cue.offer | Cue.trade | Cue.payment),
    access: proves ? 2 : Number(signsIn) + Number(SECRET_PARAMETER.test(rest)),
    // An address in the query may well be support@.
    aside: ASIDE.test(token ? rest.replace(ADDRESS, '') : rest) || (!token && ARTICLE.test(rest)),
  }
}
