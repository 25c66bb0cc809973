import { randomInt } from 'node:crypto'

/** Eight random hex digits. */
export function newNonce(): string {
  return randomInt(2 ** 32)
    .toString(16)
    .padStart(8, '0')
}
