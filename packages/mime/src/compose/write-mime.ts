import type MimeNode from 'nodemailer/lib/mime-node'
import * as quotedPrintable from 'nodemailer/lib/qp'

const CRLF = Buffer.from('\r\n')
const LINE = 76

/**
 * The bytes that `build()` gives, for a tree whose contents are in memory and have CRLF line ends. That sets up
 * several streams for each part, which takes longer than storing a short mail does.
 */
export function writeMime(root: MimeNode): Buffer {
  const pieces = piecesOf(root).map((piece) => (typeof piece === 'string' ? Buffer.from(piece) : piece))
  const endsLine = pieces.findLast((piece) => piece.length > 0)?.at(-1) === CRLF[1]
  return Buffer.concat(endsLine ? pieces : [...pieces, CRLF])
}

function piecesOf(node: MimeNode): Array<string | Buffer> {
  const encoding = node.getTransferEncoding()
  const head = `${node.buildHeaders()}\r\n\r\n`
  if (!node.multipart) return [head, encoded((node.content || '') as string | Buffer, encoding)]
  const parts = node.childNodes.flatMap((child) => [`--${node.boundary}\r\n`, ...piecesOf(child), CRLF])
  return [head, ...parts, `--${node.boundary}--\r\n`]
}

function encoded(content: string | Buffer, encoding: string | false): string | Buffer {
  if (encoding === 'base64') return base64Lines(typeof content === 'string' ? Buffer.from(content) : content)
  return encoding === 'quoted-printable' ? quotedPrintable.wrap(quotedPrintable.encode(content)) : content
}

/** Spread out in place, last line first: several times faster than wrapping a string. */
function base64Lines(content: Buffer): Buffer {
  const text = content.toString('base64')
  const breaks = Math.max(0, Math.ceil(text.length / LINE) - 1)
  const lines = Buffer.alloc(text.length + 2 * breaks)
  lines.write(text, 'latin1')
  for (let line = breaks; line > 0; line--) {
    const start = line * (LINE + 2)
    lines.copyWithin(start, line * LINE, (line + 1) * LINE)
    lines.writeUInt16BE(0x0d0a, start - 2)
  }
  return lines
}
