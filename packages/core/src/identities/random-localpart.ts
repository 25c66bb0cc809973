import { randomInt } from 'node:crypto'

const WORDS =
  'ant bee cat cod doe elk emu fox hen ibis jay kite lark lynx mole newt owl ram seal tern wren yak'.split(
    ' ',
  )
// Without the letters and digits that look alike.
const ALPHABET = 'abcdefghjkmnpqrstuvwxyz23456789'

function pick(choices: string | string[]): string {
  return choices[randomInt(choices.length)] as string
}

/** Like `fox-k7d2`. */
export function randomLocalpart(): string {
  return `${pick(WORDS)}-${Array.from({ length: 4 }, () => pick(ALPHABET)).join('')}`
}
