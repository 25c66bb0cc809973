const ESCAPES: Record<string, string> = {
  '&': '&amp;',
  '<': '&lt;',
  '>': '&gt;',
  '"': '&quot;',
  '\xa0': '&nbsp;',
}

export function escapeText(text: string): string {
  return text.replace(/[&<>\xa0]/g, (char) => ESCAPES[char] ?? char)
}

export function escapeAttribute(value: string): string {
  return value.replace(/[&<>"]/g, (char) => ESCAPES[char] ?? char)
}
