const MASK = '•••'
const LINK = /[a-z][a-z\d+.-]{0,30}:\/\/\S+|\bwww\.\S+|[\w.-]{1,253}\.[a-z]{2,24}(:\d+)?[/?#]\S+/gi
const WORD = /[a-z\p{Nd}]+(?:-[a-z\p{Nd}]+)*/giu

/** Hides the mail's own codes, in any letter case and however they are spaced. */
export function withoutCodes(text: string, codes: string[]): string {
  const spellings = codes
    .flatMap(
      (code) =>
        code
          .normalize('NFKC')
          .match(/[\p{L}\p{N}]/gu)
          ?.join('[^\\p{L}\\p{N}]*') ?? [],
    )
    .sort((a, b) => b.length - a.length)
  const plain = text.normalize('NFKC')
  return spellings.length === 0 ? plain : plain.replace(new RegExp(spellings.join('|'), 'giu'), MASK)
}

/** Also hides links, and every word with a digit, so that a code which extraction missed stays off a phone. */
export function masked(text: string, codes: string[]): string {
  const withoutLinks = text.normalize('NFKC').replace(LINK, MASK)
  const withoutDigits = withoutCodes(withoutLinks, codes).replace(WORD, (word) =>
    /\p{Nd}/u.test(word) ? MASK : word,
  )
  return withoutDigits.replace(/•••([ -]•••)+/g, MASK)
}
