// Ordinary input always gets in, so that a few huge uploads cannot keep a code waiting.
const ALWAYS_ADMITTED_BYTES = 256 * 1024

/** Limits the memory that the uploads under way take together. */
export class Budget {
  readonly #maxBytes: number
  readonly #held = new Map<unknown, number>()
  #total = 0

  constructor(maxBytes: number) {
    this.#maxBytes = maxBytes
  }

  /** Whether an upload may grow to this size. If so, that is counted until `release`. */
  hold(upload: unknown, bytes: number): boolean {
    const total = this.#total + bytes - (this.#held.get(upload) ?? 0)
    if (bytes > ALWAYS_ADMITTED_BYTES && total > this.#maxBytes) return false
    this.#total = total
    this.#held.set(upload, bytes)
    return true
  }

  release(upload: unknown): void {
    this.#total -= this.#held.get(upload) ?? 0
    this.#held.delete(upload)
  }
}
