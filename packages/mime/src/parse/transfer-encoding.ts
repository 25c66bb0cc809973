const [TAB, LF, CR, SPACE, EQUALS] = [0x09, 0x0a, 0x0d, 0x20, 0x3d]

export function decodeTransfer(encoded: Buffer, encoding: string): Buffer {
  if (encoding === 'base64') return decodeBase64(encoded.toString('latin1'))
  return encoding === 'quoted-printable' ? decodeQuotedPrintable(encoded) : encoded
}

export function decodeBase64(encoded: string): Buffer {
  const decoded = Buffer.alloc(Math.ceil(encoded.length * 0.75))
  let length = 0
  // Some mailers pad every line, and Node stops at the first padding.
  for (const run of encoded.split('=')) length += decoded.write(run, length, 'base64')
  return decoded.subarray(0, length)
}

/** An `=` that starts no escape is kept, and blanks at the end of a line are dropped (RFC 2045 §6.7). */
export function decodeQuotedPrintable(encoded: Uint8Array): Buffer {
  const decoded = Buffer.alloc(encoded.length)
  let length = 0
  for (let start = 0; start < encoded.length;) {
    const next = encoded.indexOf(LF, start) + 1 || encoded.length
    let lineBreak = encoded[next - 1] === LF ? next - 1 : next
    if (lineBreak > start && encoded[lineBreak - 1] === CR) lineBreak--
    let end = lineBreak
    while (end > start && (encoded[end - 1] === SPACE || encoded[end - 1] === TAB)) end--
    const isSoft = end > start && encoded[end - 1] === EQUALS
    if (isSoft) end--
    for (let at = start; at < end; at++) {
      const byte = encoded[at] ?? 0
      const escaped =
        byte === EQUALS && at + 2 < end ? (hex(encoded[at + 1]) << 4) | hex(encoded[at + 2]) : -1
      decoded[length++] = escaped < 0 ? byte : escaped
      if (escaped >= 0) at += 2
    }
    for (let at = lineBreak; at < next && !isSoft; at++) decoded[length++] = encoded[at] ?? 0
    start = next
  }
  return decoded.subarray(0, length)
}

function hex(byte = 0): number {
  if (byte >= 0x30 && byte <= 0x39) return byte - 0x30
  const lower = byte | 0x20
  return lower >= 0x61 && lower <= 0x66 ? lower - 0x57 : -1
}
