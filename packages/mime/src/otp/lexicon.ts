import { Cue } from './cue.ts'
import { foldLetters, isUnspaced } from './fold.ts'
import { LANGUAGES } from './languages/index.ts'

interface Phrase {
  /** Folded. Ends in a space where the word has to end. */
  text: string
  startsWord: boolean
  kind: number
}

export interface Match {
  length: number
  kinds: number
}

const SPACE = 0x20
const SIEVE_SIZE = 16_381
const PHRASES: ReadonlyMap<number, readonly Phrase[]> = indexPhrases()

/** Few phrases can start inside a word, and this spares a look-up at nearly every other letter. */
const STARTS_INSIDE: Readonly<Uint8Array> = sieveOfInnerPhrases()

/** The longest phrase of any language that starts at `at` in folded text. */
export function matchAt(folded: string, at: number): Match | undefined {
  const key = keyAt(folded, at)
  const atWordStart = folded.charCodeAt(at - 1) === SPACE
  const phrases = atWordStart || STARTS_INSIDE[key % SIEVE_SIZE] ? PHRASES.get(key) : undefined
  if (!phrases) return undefined
  const fourth = folded.charCodeAt(at + 3)
  let best: Match | undefined
  for (const { text, startsWord, kind } of phrases) {
    // One letter rules out most phrases, far faster than comparing them whole.
    if (text.length > 3 && text.charCodeAt(3) !== fourth) continue
    if ((startsWord && !atWordStart) || !folded.startsWith(text, at)) continue
    const length = text.endsWith(' ') ? text.length - 1 : text.length
    if (!best || length > best.length) best = { length, kinds: kind }
    else if (length === best.length) best.kinds |= kind
  }
  return best
}

function keyAt(text: string, at: number): number {
  const first = text.charCodeAt(at)
  if (isUnspaced(first)) return first
  return ((first << 16) ^ (text.charCodeAt(at + 1) << 8) ^ text.charCodeAt(at + 2)) & 0x3fffffff
}

function indexPhrases(): Map<number, Phrase[]> {
  const index = new Map<number, Phrase[]>()
  for (const [name, kind] of Object.entries(Cue)) {
    const lists = LANGUAGES.flatMap((language) => language[name as keyof typeof Cue] ?? [])
    for (const pattern of foldLetters(lists.join()).replaceAll("'", ' ').split(/,\s*/)) {
      const phrase = toPhrase(pattern, kind)
      const key = keyAt(phrase.text, 0)
      const bucket = index.get(key)
      if (bucket) bucket.push(phrase)
      else index.set(key, [phrase])
    }
  }
  return index
}

function sieveOfInnerPhrases(): Uint8Array {
  const sieve = new Uint8Array(SIEVE_SIZE)
  PHRASES.forEach((phrases, key) => {
    if (phrases.some((phrase) => !phrase.startsWord)) sieve[key % SIEVE_SIZE] = 1
  })
  return sieve
}

function toPhrase(pattern: string, kind: number): Phrase {
  if (isUnspaced(pattern.charCodeAt(0))) return { text: pattern, startsWord: false, kind }
  const startsWord = !pattern.startsWith('*')
  const rest = startsWord ? pattern : pattern.slice(1)
  return { text: rest.endsWith('*') ? rest.slice(0, -1) : `${rest} `, startsWord, kind }
}
