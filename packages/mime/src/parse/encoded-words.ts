import { decodeCharset } from './charset.ts'
import { decodeBase64, decodeQuotedPrintable } from './transfer-encoding.ts'

const WORD = /=\?([^?\s*]+)(?:\*[\w-]*)?\?([bq])\?([^?]*)\?=/gi
const ADJACENT_WORDS = new RegExp(`${WORD.source}(?:\\s*${WORD.source})*`, 'gi')

/** Decodes the RFC 2047 words in a header. */
export function decodeWords(value: string): string {
  return value.replace(ADJACENT_WORDS, decodeAdjacent)
}

/** Rewrites the words as UTF-8 ones, which the address parser decodes rightly. Decoded, a name could pass for an address. */
export function withUtf8Words(value: string): string {
  return value.replace(
    ADJACENT_WORDS,
    (words) => `=?utf-8?B?${Buffer.from(decodeAdjacent(words)).toString('base64')}?=`,
  )
}

/** Senders split words in the middle of a character, an escape or a base64 group, so neighbours are joined first. */
function decodeAdjacent(words: string): string {
  const runs: { charset: string; encoding: string; texts: string[] }[] = []
  for (const [, label = '', letter = '', text = ''] of words.matchAll(WORD)) {
    const [charset, encoding] = [label.toLowerCase(), letter.toLowerCase()]
    const last = runs.at(-1)
    if (last?.charset === charset && last.encoding === encoding) last.texts.push(text)
    else runs.push({ charset, encoding, texts: [text] })
  }
  return runs
    .map(({ charset, encoding, texts }) => {
      const joined = decodeCharset(bytesOf(texts.join(''), encoding), charset)
      if (!joined.includes('\ufffd')) return joined
      // ISO-2022-JP words, and base64 ones that lack their padding, only make sense apart.
      const apart = texts.map((text) => decodeCharset(bytesOf(text, encoding), charset)).join('')
      return apart.includes('\ufffd') ? joined : apart
    })
    .join('')
}

function bytesOf(text: string, encoding: string): Buffer {
  return encoding === 'b'
    ? decodeBase64(text)
    : decodeQuotedPrintable(Buffer.from(text.replace(/[_ ]/g, '=20')))
}
