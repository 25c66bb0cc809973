import { isUtf8 } from 'node:buffer'
// Node's own TextDecoder gets much of Korean and Big5 wrong.
import { legacyHookDecode, normalizeEncoding } from '@exodus/bytes/encoding.js'

/** Labels that mail programs write and the Encoding Standard does not list. */
const ALIASES = new Map(
  Object.entries({
    cp874: 'windows-874',
    cp932: 'shift_jis',
    cp936: 'gbk',
    cp949: 'euc-kr',
    cp950: 'big5',
    cp50220: 'iso-2022-jp',
    cp50221: 'iso-2022-jp',
    cp51932: 'euc-jp',
    eucjp: 'euc-jp',
    euckr: 'euc-kr',
    'iso-2022-jp-2': 'iso-2022-jp',
    'iso-2022-jp-ms': 'iso-2022-jp',
  }),
)

/** Decodes as a browser does, except that valid UTF-8 is read as such under a missing, ASCII or Latin-1 label. */
export function decodeCharset(bytes: Uint8Array, label = ''): string {
  const encoding = normalizeEncoding(ALIASES.get(label.toLowerCase()) ?? label) ?? 'windows-1252'
  return legacyHookDecode(bytes, encoding === 'windows-1252' && isUtf8(bytes) ? 'utf-8' : encoding)
}
