import type { Header } from '@openagentemail/mime'

// A server's own lines come first, and To and Cc soon after. The rest is not needed to route a mail.
const MAX_HEAD_BYTES = 256 * 1024
/** Hand-overs inside the receiving system: over LMTP, or with no client at all, as Gmail writes them. */
const INNER_HOP = /^(from \S+ by \S+ with (utf8)?lmtp|by \S+ with )/i

/** Reads any bytes, so that mail which the parser refuses still finds its inbox. */
export function headersIn(raw: Buffer): Header[] {
  const [head = ''] = raw.toString('utf8', 0, MAX_HEAD_BYTES).split(/\r?\n\r?\n/, 1)
  return head.split(/\n(?![ \t])/).map((line) => {
    const colon = line.indexOf(':')
    const value = line.slice(colon + 1).replace(/[\s\0]+/g, ' ')
    return { name: line.slice(0, Math.max(colon, 0)).toLowerCase(), value: value.trim() }
  })
}

/** A header without its comments and quoted strings, where servers repeat what the sender told them. */
export function ownWords(value: string): string {
  let words = ''
  let depth = 0
  let quoted = false
  for (const [token] of value.matchAll(/\\.?|["()]|[^\\"()]+/g)) {
    if (token === '"') quoted = !quoted
    else if (quoted) continue
    else if (token === '(') depth++
    else if (token === ')') depth = Math.max(0, depth - 1)
    else if (depth === 0) words += token
  }
  return words.replace(/\s+/g, ' ').trim()
}

/**
 * What the receiving system wrote: everything down to the Received line with which it took the mail in.
 * The sender wrote what follows, however official it looks.
 */
export function recordedHeaders(headers: Header[]): Header[] {
  const border = headers.findIndex(
    ({ name, value }) => name === 'received' && !INNER_HOP.test(ownWords(value)),
  )
  return headers.slice(
    0,
    (border >= 0 ? border : headers.findLastIndex(({ name }) => name === 'received')) + 1,
  )
}
