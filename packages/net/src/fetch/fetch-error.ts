export type FetchErrorReason = 'forbidden_address' | 'unresolvable' | 'timeout' | 'too_large' | 'network'

/** Messages name the host at most: the path and query of a URL may be secret. */
export class FetchError extends Error {
  override readonly name = 'FetchError'
  readonly reason: FetchErrorReason

  constructor(reason: FetchErrorReason, message: string, options?: ErrorOptions) {
    super(message, options)
    this.reason = reason
  }
}
