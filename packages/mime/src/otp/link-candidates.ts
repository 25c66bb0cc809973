import type { VisibleBody, VisibleLink } from '../visible.ts'
import { type Context, contextOf, type Sentence, toSentence } from './context.ts'
import { ASKS } from './link-wording.ts'
import { type Page, URL_MARK } from './page.ts'
import { has, type Passage, readPassage } from './passage.ts'
import { type UrlSigns, urlSigns } from './url-signs.ts'

export interface LinkCandidate {
  link: VisibleLink
  label: Passage
  url: UrlSigns
  previous: VisibleLink | undefined
  next: VisibleLink | undefined
}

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
      yield { link, label, url, previous: links[index - 1], next: links[index + 1] }
  }
}

/** The text around a link, less what is about the links next to it. */
export function ownContext({ link, label, previous, next }: LinkCandidate, page: Page): Context {
  const { text } = page
  const context = contextOf(page, link)
  const otherLink = toSentence(page, URL_MARK)
  const sharesSentence = next && context.tail.words > 0 && next.start - link.end < context.tail.text.length
  const tail = sharesSentence ? toSentence(page, text.slice(link.end, next.start) + URL_MARK) : context.tail
  if (!previous || previous.end - previous.start > MAX_LABEL_LENGTH) return { ...context, tail }
  const written = text.slice(previous.start, previous.end).trim()
  const hide = (sentence: Sentence): Sentence => (sentence.text.trim() === written ? otherLink : sentence)
  const followsLink = context.alone && label.words > 0 && written !== '' && touch(previous, link)
  // A button may answer a sentence that ends in a link to the terms, but not one whose link is the answer.
  const isAnswered = followsLink && (!link.button || has(readPassage(written), ASKS))
  return {
    ...context,
    tail,
    lead: hide(context.lead),
    before: isAnswered ? [otherLink] : context.before.map(hide),
  }
}

function touch(first: VisibleLink, second: VisibleLink): boolean {
  return second.start - first.end < 4
}
