/** Thai, kana, Han and Hangul, where a space does not mark the end of a word. */
const UNSPACED_RUN = /[\u0e00-\u0e7f\u3040-\u9fff\uac00-\ud7af]+/g
/** Vietnamese "mã" (code) keeps its tilde, as "ma" is an everyday word in many languages. */
const ACCENTS = /[\u0300-\u036f\u0591-\u05bd\u05bf-\u05c7\u064b-\u065f\u093c](?<!\bma\u0303)|[\u0640\u00ad]/g
const VARIANTS = /[ıłøđßςيىكة]/g
const PLAIN: Readonly<Record<string, string>> = {
  ı: 'i',
  ł: 'l',
  ø: 'o',
  đ: 'd',
  ß: 'ss',
  ς: 'σ',
  ي: 'ی',
  ى: 'ی',
  ك: 'ک',
  ة: 'ه',
}
const NON_ASCII = /[^\0-~]/
/** A lone space is left as it is, which is much faster than replacing it. */
const PUNCTUATION = /(?! [0-9a-z])[\0-/:-@[-`{-¿־،؛؟۔।։\u2000-\u303f・\ud800-\uf8ff]+/g

/** Lower case without accents, so that every way of writing a word compares equal. */
export function foldLetters(text: string): string {
  return text
    .normalize('NFKD')
    .toLowerCase()
    .replace(ACCENTS, '')
    .normalize('NFC')
    .replace(VARIANTS, (letter) => PLAIN[letter] ?? letter)
}

/** Folded words, with one space before, between and after them. */
export function foldWords(text: string): string {
  const letters = NON_ASCII.test(text) ? foldLetters(text).replace(UNSPACED_RUN, ' $& ') : text.toLowerCase()
  return ` ${letters} `.replace(PUNCTUATION, ' ')
}

export function isUnspaced(unit: number): boolean {
  return unit >= 0xe00 && (unit <= 0xe7f || (unit >= 0x3040 && unit <= 0xd7af))
}
