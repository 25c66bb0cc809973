import type { Span } from '../visible.ts'
import { type Page, URL_MARK } from './page.ts'
import { type Passage, readPassage } from './passage.ts'

export interface Sentence extends Passage {
  text: string
}

/** The sentences around a code or link. */
export interface Context {
  /** Its own sentence, up to it. */
  lead: Sentence
  /** Its own sentence, after it. */
  tail: Sentence
  /** Nearest first. */
  before: Sentence[]
  after: Sentence[]
  /** All the text within reach before its sentence, still unread. */
  further: string
  /** Nothing else is on its line, or in its cell. */
  alone: boolean
}

/** Bounds the work for each candidate, which keeps extraction linear. */
const REACH = 480
const REACH_AFTER = 320
const SENTENCES = 3
const LINK_REACH = 2000
/** A line that runs on in lower case was only wrapped. */
const WRAP = /\n(?<=[a-zà-ÿа-я,] ?\n)(?=[a-zà-ÿа-я])/g
/**
 * A full stop between a short word and a number, as in "No. 4821", ends no sentence. Each branch opens with
 * a character and not a look-behind, which lets the search skip through prose.
 */
const SENTENCE_END =
  /([.!?؟۔।։።]) (?<!(?:^|[\s.])[^\s\d]{1,3}\. (?=\d|$))|([。！？])(?!\n|$)(?: \| )?|([!?])(?=[\u3040-\u9fff])| \| /g
// biome-ignore lint/suspicious/noControlCharactersInRegex: the mark of a blanked URL
const BLANKED = /\x01+/g
const WORD = /[0-9A-Za-z\u00c0-\u1fff\u3040-\ud7af]/

export function contextOf(page: Page, { start, end }: Span): Context {
  const { text } = page
  const earlier = textBefore(text, start)
  const later = text.slice(end, end + REACH_AFTER)
  const [lead = '', ...before] = sentencesOf(earlier).reverse()
  const [tail = '', ...after] = sentencesOf(later)
  const cellStart = Math.max(earlier.lastIndexOf('\n'), earlier.lastIndexOf('\t')) + 1
  const alone = !WORD.test(earlier.slice(cellStart)) && !WORD.test(later.split(/[\n\t]/, 1).join())
  const column = alone ? columnHeading(earlier) : undefined
  const previous = column ? [column, ...before] : before
  return {
    lead: toSentence(page, column ? '' : lead),
    tail: toSentence(page, tail),
    before: nearest(page, previous),
    further: previous.toReversed().join('\n'),
    after: nearest(page, after),
    alone,
  }
}

/** The cell above, where the row above is one of headings. */
function columnHeading(earlier: string): string | undefined {
  const [above = '', row = ''] = earlier.split('\n').slice(-2)
  if (!above.includes('\t') || /\d/.test(above) || /^\D+\t$/.test(row)) return undefined
  return above.split('\t')[row.split('\t').length - 1]
}

/** Long URLs do not use up the reach. */
function textBefore(text: string, end: number): string {
  const near = text.slice(Math.max(0, end - REACH), end)
  if (!near.includes(URL_MARK)) return near
  return text
    .slice(Math.max(0, end - LINK_REACH), end)
    .replace(BLANKED, URL_MARK)
    .slice(-REACH)
}

function sentencesOf(text: string): string[] {
  return text.replace(WRAP, ' ').replace(SENTENCE_END, '$1$2$3\n').split('\n')
}

function nearest(page: Page, texts: string[]): Sentence[] {
  return texts
    .filter((text) => WORD.test(text) || text.includes(URL_MARK))
    .slice(0, SENTENCES)
    .map((text) => toSentence(page, text))
}

/** A new object each time, as callers tell sentences apart by identity. */
export function toSentence({ passages }: Page, text: string): Sentence {
  const passage = passages.get(text) ?? readPassage(text)
  passages.set(text, passage)
  return { mentions: passage.mentions, kinds: passage.kinds, words: passage.words, text }
}

export function endsInColon({ text }: Sentence): boolean {
  return /[:=→][\s"'“«「[(*<>]*$/.test(text.slice(-12))
}
