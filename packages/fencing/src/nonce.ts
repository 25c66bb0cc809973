import { randomUUID } from 'node:crypto'

/** Eight random hex digits. A UUID starts with as many, and comes from a pool that Node keeps filled. */
export function newNonce(): string {
  return randomUUID().slice(0, 8)
}
