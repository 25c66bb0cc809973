/** What a URL gives away by itself. Paths are in English in nearly every country. */
export interface UrlSigns {
  /** Carries something that could be a secret, as a link that proves anything must. */
  token: boolean
  /** 2 when it names verifying or resetting. Otherwise 1 for naming signing in, 1 for a secret parameter. */
  access: number
  aside: boolean
}

const MAX_LENGTH = 2000
const ORIGIN = /^[^/]*\/\/[^/?#]*/
const CAMPAIGN = /[?&](?:utm_\w+|lang|locale|hl|ref|source|src)=[^&#]*/g
const TOKEN =
  /=[^&]|[a-z]\d|\d[a-z]|\d{4}|[a-z][A-Z]|[a-z]{20}|[A-Z]{4}|(?:verify|confirm|activate|reset|magic)\/\w/
const ACCESS =
  /verif|confirm|activat|validat|reset|magic|recover|restore|approve|passwordless|(?:set|new|create|change)[-_/]?pass|opt-?in/i
const SIGN_IN = /log-?_?in|sign-?_?in|auth|invit|otp|callback|session/i
const SECRET_PARAMETER = /token=|[?&](?:code|key|oobCode|otp)=/i
const ADDRESS = /=[\w.+-]{1,64}(?:@|%40)/g
const ARTICLE = /\/(?:[a-z]+-){3}/
const ASIDE =
  /unsub|opt-?_?out|(?:^|[^a-z])(?:help|support|faq|privacy|terms|legal|blog|docs|articles?|preferences|report|not-?_?(?:me|you|my)|wasnt|disavow|revoke|deny|decline|reject|cancel|lock|abuse)(?![a-z])|\.(?:png|jpe?g|gif|pdf)$/i

export function urlSigns(url: string): UrlSigns {
  const rest = url.slice(ORIGIN.exec(url)?.[0].length, MAX_LENGTH).replace(CAMPAIGN, '')
  const token = TOKEN.test(rest)
  return {
    token,
    access: ACCESS.test(rest) ? 2 : Number(SIGN_IN.test(rest)) + Number(SECRET_PARAMETER.test(rest)),
    // An address in the query may well be support@.
    aside: ASIDE.test(token ? rest.replace(ADDRESS, '') : rest) || (!token && ARTICLE.test(rest)),
  }
}
