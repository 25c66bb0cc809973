import type { VisibleLink } from '../visible.ts'

// A URL in angle brackets may be wrapped over lines (RFC 3986, appendix C).
const URL_START = /<(https?:\/\/[^\s<>]+(?:\n[ \t]*[^\s<>]+){0,40})>|https?:\/\//gi
// A URL ends at a bracket it did not open, a space, a quote, or CJK prose, which follows with no space.
const POSSIBLE_END =
  /([([{])|([)\]}])|(?<=[a-zA-Z\d])[\u3040-\u30ff\u3400-\u9fff\uac00-\ud7af]|[\s<>"`«»‘’“”…،؛؟।\u3001-\u3003\u3008-\u301f\uff01-\uff0f\uff1a-\uff1f\uff3b\uff3d\uff5b-\uff64]/g
const SENTENCE_PUNCTUATION = ".,;:!?'*"

/** The http(s) URLs written out in a text, without the punctuation of the sentence around them. */
export function findUrls(text: string): VisibleLink[] {
  const links: VisibleLink[] = []
  const starts = new RegExp(URL_START)
  for (let match = starts.exec(text); match; match = starts.exec(text)) {
    const bracketed = match[1]
    const start = match.index + (bracketed ? 1 : 0)
    const end = bracketed ? start + bracketed.length : endOfUrl(text, start)
    const url = bracketed?.replace(/\s+/g, '') ?? text.slice(start, end)
    starts.lastIndex = end
    if (isWebUrl(url)) links.push({ url, start, end, button: false })
  }
  return links
}

export function isWebUrl(url: string): boolean {
  return /^https?:\/\/[^\s/?#]/i.test(url)
}

function endOfUrl(text: string, start: number): number {
  const stops = new RegExp(POSSIBLE_END)
  stops.lastIndex = start
  let stop = stops.exec(text)
  for (let open = 0; stop; stop = stops.exec(text)) {
    if (stop[1]) open++
    else if (!stop[2] || --open < 0) break
  }
  let end = stop?.index ?? text.length
  while (SENTENCE_PUNCTUATION.includes(text.charAt(end - 1))) end--
  return end
}
