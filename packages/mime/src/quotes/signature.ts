import { anyOf, isBlank, markerText } from './patterns.ts'

/** More than this below a delimiter is taken for part of the message. */
const MAX_SIGNATURE_LINES = 15

const SENT_FROM = new RegExp(`^${anyOf('sentFrom')}\\.?(?:\\s?[<[]https?:\\S+)?$`, 'i')
/** That pattern is huge, and slow both to compile and to run. This one passes over nearly every line before it. */
const MAY_BE_SENT_FROM = new RegExp(`^${anyOf('sentFrom', '[\\s\\w-]{1,60}')}`, 'i')
const POSTSCRIPT = /^(?:p\.?\s?p?\.?[sd]\b|追伸|又及|추신)/i
const HTML_SIGNATURE = /gmail_signature|moz-signature/

function isSentFrom(line: string): boolean {
  return MAY_BE_SENT_FROM.test(line) && SENT_FROM.test(line)
}

/** Takes the signature from one stretch of the writer's lines. */
export function withoutSignature(lines: readonly string[], html: string): string[] {
  const kept = lines.filter((line) => !isSentFrom(markerText(line)))
  const start = kept.findLastIndex((line) => line === '-- ' || line === '--\xa0' || line === '--')
  // HTML loses the delimiter's space, but people also part their thoughts with two dashes.
  if (start < 0 || (kept[start] === '--' && !HTML_SIGNATURE.test(html))) return kept
  const below = kept.slice(start + 1)
  const postscript = below.findIndex((line) => POSTSCRIPT.test(line))
  const signature = postscript < 0 ? below : below.slice(0, postscript)
  if (signature.filter((line) => !isBlank(line)).length > MAX_SIGNATURE_LINES) return kept
  return kept.slice(0, start).concat(below.slice(signature.length))
}
