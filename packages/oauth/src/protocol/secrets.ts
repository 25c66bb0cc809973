import { type BinaryToTextEncoding, createHash, randomBytes, timingSafeEqual } from 'node:crypto'

export function newSecret(): string {
  return randomBytes(32).toString('base64url')
}

export function sha256(text: string, encoding: BinaryToTextEncoding = 'hex'): string {
  return createHash('sha256').update(text).digest(encoding)
}

/** Compares in constant time, whatever the lengths. */
export function isSameSecret(given: string, expected: string): boolean {
  return timingSafeEqual(Buffer.from(sha256(given)), Buffer.from(sha256(expected)))
}
