import assert from 'node:assert/strict'
import { range } from './black-box.mjs'

export type Encode = (text: string) => Buffer

/** For charsets of one or two bytes a character. Node only decodes them, so this runs its decoder backwards. */
export function encoderFor(charset: string): Encode {
  if (charset === 'utf-8') return (text) => Buffer.from(text)
  const decoder = new TextDecoder(charset)
  const singles = range(0x100).map((byte) => [byte])
  const pairs = range(0x8000).map((pair) => [0x80 + (pair >> 8), pair & 0xff])
  const bytesOf = new Map<string, number[]>()
  for (const bytes of [...singles, ...pairs]) {
    const character = decoder.decode(Uint8Array.from(bytes))
    if (!bytesOf.has(character)) bytesOf.set(character, bytes)
  }
  return (text) =>
    Buffer.from([...text].flatMap((one) => bytesOf.get(one) ?? assert.fail(`${charset} lacks ${one}`)))
}

export const TRANSFER_ENCODINGS = {
  '8bit': (bytes) => bytes,
  base64: (bytes) => Buffer.from(bytes.toString('base64').replace(/.{76}(?!$)/g, '$&\r\n')),
  'quoted-printable': (bytes) =>
    Buffer.from(
      bytes
        .toString('latin1')
        .replace(
          /[^\r\n -\-/-<>-~]/g,
          (one) => `=${Buffer.from(one, 'latin1').toString('hex').toUpperCase()}`,
        )
        .replace(/(?:=..|[^=\r\n]){25}(?!\r|$)/g, '$&=\r\n'),
    ),
} satisfies Record<string, (bytes: Buffer) => Buffer>
