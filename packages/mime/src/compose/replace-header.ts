/** The message without any header of this name and, given an ASCII `value`, with a new one. No other byte changes. */
export function replaceHeader(raw: Buffer, name: 'Bcc' | 'Date' | 'Message-ID', value?: string): Buffer {
  const blankLines = [raw.indexOf('\n\r\n'), raw.indexOf('\n\n')].filter((at) => at >= 0)
  const end = Math.min(raw.length - 1, ...blankLines) + 1
  const named = new RegExp(`^${name}[ \\t]*:`, 'i')
  const kept = raw
    .toString('latin1', 0, end)
    .split(/(?<=\n)(?![ \t])/)
    .filter((field) => !named.test(field))
  const head = (value ? `${name}: ${value}\r\n` : '') + kept.join('')
  return Buffer.concat([Buffer.from(head, 'latin1'), raw.subarray(end)])
}
