// PostgreSQL's own parser depends on the locale and cannot split Chinese, so it is given finished words.
import { fold } from '../messages/fold.ts'

const MAX_WORD_LENGTH = 100

/** Latin, Greek and Cyrillic accents, Hebrew and Arabic vowel marks, and what only shapes or joins letters. */
const UNTYPED = /[\u0300-\u036f]|[\u0591-\u05bd]|[\u064b-\u065f]|\u0640|\p{Default_Ignorable_Code_Point}/gu
const PLAIN: Record<string, string> = {
  ß: 'ss',
  æ: 'ae',
  œ: 'oe',
  ø: 'o',
  ł: 'l',
  đ: 'd',
  ð: 'd',
  þ: 'th',
  ı: 'i',
}
const UNDECOMPOSED = new RegExp(`[${Object.keys(PLAIN).join('')}]`, 'g')

const SYLLABIC = String.raw`\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}ー`
const ALPHABETIC = String.raw`\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}`
const LETTERS = String.raw`(?:(?![${SYLLABIC}${ALPHABETIC}])[\p{L}\p{N}\p{M}]){1,1000}`
const JOINER = /[-_./@+]+/
/** A run of a script that is written without spaces, or letters joined as in an address or an order number. */
const PIECE = new RegExp(
  `([${SYLLABIC}]+)|([${ALPHABETIC}]+)|${LETTERS}(?:${JOINER.source}${LETTERS}){0,100}`,
  'gu',
)
const ADDRESS = /^[^@/]+@[^@/]+\.[^@/]+$/

function piecesOf(text: string): Iterable<RegExpExecArray> {
  const plain = fold(text)
    .normalize('NFD')
    .replace(UNTYPED, '')
    .replace(UNDECOMPOSED, (letter) => PLAIN[letter] ?? letter)
  return plain
    .replace(/\p{Pd}/gu, '-')
    .normalize()
    .matchAll(PIECE)
}

/** How many characters in a row tell words apart, or 0 where words are written with spaces. */
function runLength([, syllabic, alphabetic]: RegExpExecArray): number {
  if (syllabic) return 2
  return alphabetic ? 3 : 0
}

/** Every `length` neighbours, joined. Fewer give one. */
function runsOf(items: string[], length: number): string[] {
  return Array.from({ length: Math.max(1, items.length - length + 1) }, (_, at) =>
    items.slice(at, at + length).join(''),
  )
}

function indexed(piece: RegExpExecArray): string[] {
  const [written] = piece
  const length = runLength(piece)
  if (length > 0) return Array.from({ length }, (_, less) => runsOf([...written], length - less)).flat()
  const parts = written.split(JOINER)
  const words = [...parts, ...(written.match(/\d{3,}/g) ?? [])]
  if (parts.length === 1) return words
  const whole = ADDRESS.test(written) ? [written, written.replace(/\+[^@]*/, '')] : [parts.join('')]
  return [...words, ...runsOf(parts, 2), ...whole]
}

function wanted(piece: RegExpExecArray): string[] {
  const [written] = piece
  const length = runLength(piece)
  if (length > 0) return runsOf([...written], length)
  return ADDRESS.test(written) ? [written] : runsOf(written.split(JOINER), 2)
}

function distinct(text: string, wordsOf: (piece: RegExpExecArray) => string[]): string[] {
  const words = new Set<string>()
  for (const piece of piecesOf(text))
    for (const word of wordsOf(piece)) words.add(word.slice(0, MAX_WORD_LENGTH))
  return [...words]
}

/** All that finds this text. No word holds a space, a quote, a colon or a backslash. */
export function indexWords(text: string): string[] {
  return distinct(text, indexed)
}

/** A text matches when its `indexWords` hold all of these. */
export function queryWords(query: string): string[] {
  return distinct(query, wanted)
}
