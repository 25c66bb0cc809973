/** How much whitespace may be skipped in search of words, which bounds the work on huge text. */
const MAX_SKIPPED = 8192

/** The first `length` UTF-16 units of the text with whitespace collapsed, then `…` if there is more. */
export function snippetOf(text: string, length: number): string {
  const window = text.slice(0, length + MAX_SKIPPED)
  let snippet = ''
  for (const [word] of window.matchAll(/\S+/g)) {
    snippet += snippet ? ` ${word}` : word
    if (snippet.length > length) break
  }
  if (snippet.length <= length && window.length === text.length) return snippet
  return `${snippet.slice(0, length).replace(/[\ud800-\udbff]$/, '')}…`
}
