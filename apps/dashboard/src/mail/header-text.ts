/** The addresses in a header, or in a list that someone typed. A quoted name may look like one, and is not. */
export function addressesIn(header: string): string[] {
  return header
    .replace(/"(?:[^"\\]|\\.)*"(?=\s*<)/g, '')
    .split(/[,;]/)
    .flatMap((entry) => (/<([^<>]*)>\s*$/.exec(entry)?.[1] ?? entry).trim() || [])
}

export function senderName(header: string): string {
  return header.replace(/\s*<[^<>]*>$/, '').replace(/^"(.*)"$/, '$1') || header || '(no sender)'
}

export function subjectOf({ subject }: { subject: string }): string {
  return subject || '(no subject)'
}
