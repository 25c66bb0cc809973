import { Cue } from './cue.ts'
import { foldWords, isUnspaced } from './fold.ts'
import { matchAt } from './lexicon.ts'

/** A cue in a passage. Its position is counted in words, so that distances compare across scripts. */
export interface Mention {
  kinds: number
  start: number
  end: number
}

/** A short text, reduced to its cues. */
export interface Passage {
  mentions: Mention[]
  /** Every kind that is mentioned. */
  kinds: number
  words: number
}

const ADDRESS = /[\w.+-]{1,64}@[\w.-]+/g

export function readPassage(text: string): Passage {
  // The words inside an address say nothing: security@ and orders@ are both just "email".
  const plain = text.includes('@') ? text.replace(ADDRESS, ' email ') : text
  const folded = foldWords(plain.replaceAll('%', ' percent '))
  const mentions: Mention[] = []
  let kinds = 0
  let words = 0
  for (let at = 1; at < folded.length; at++) {
    if (folded.charCodeAt(at) === 0x20) continue
    const match = matchAt(folded, at)
    const start = words
    words += wordsAt(folded, at)
    if (!match) continue
    for (const last = at + match.length - 1; at < last;) words += wordsAt(folded, ++at)
    mentions.push({ kinds: match.kinds, start, end: words })
    kinds |= match.kinds
  }
  return { mentions, kinds, words }
}

function wordsAt(folded: string, at: number): number {
  const unit = folded.charCodeAt(at)
  if (isUnspaced(unit)) return unit < 0x3040 ? 3 / 16 : 0.5
  return unit !== 0x20 && folded.charCodeAt(at - 1) === 0x20 ? 1 : 0
}

export function has({ kinds }: { kinds: number }, wanted: number): boolean {
  return (kinds & wanted) !== 0
}

export function together(passages: readonly { kinds: number }[]): { kinds: number } {
  return { kinds: passages.reduce((all, { kinds }) => all | kinds, 0) }
}

/** The other cues within `words` words of a mention. */
export function around(passage: Passage, mention: Mention, words: number): { kinds: number } {
  return together(
    passage.mentions.filter(
      (other) =>
        other !== mention && other.start - mention.end <= words && mention.start - other.end <= words,
    ),
  )
}

/** Whether it speaks of verifying, signing in or resetting a password. */
export function speaksOfAccess(passage: { kinds: number }): boolean {
  return (
    has(passage, Cue.verify | Cue.signIn | Cue.otp) ||
    (has(passage, Cue.confirm) && has(passage, Cue.account)) ||
    (has(passage, Cue.reset) && has(passage, Cue.password))
  )
}
