// SQLSTATE classes: connection, insufficient resources, operator intervention, system error.
// 25P03: the server ended a transaction that had gone silent.
const TEMPORARY_CLASS = /^(08|53|57|58|25P03)/
const SQLSTATE = /^\d\d[0-9A-Z]{3}$|^(P0|XX)\d{3}$/

/** A failed query, without its parameters, which hold mail and token hashes. */
export class DatabaseError extends Error {
  override readonly name = 'DatabaseError'
  readonly code: string

  constructor(cause: unknown) {
    const { message, code } = cause as { message?: string; code?: string }
    super(message || code)
    this.code = code ?? ''
  }

  /** The database is down, full or restarting, and the same query may work later. */
  get temporary(): boolean {
    return !SQLSTATE.test(this.code) || TEMPORARY_CLASS.test(this.code)
  }
}

/** drizzle wraps a failed query in an error whose message lists the parameters. This takes that off. */
export function withoutParameters(error: unknown): unknown {
  return error instanceof Error && error.cause instanceof DatabaseError ? error.cause : error
}

export function isOutage(thrown: unknown): boolean {
  const error = withoutParameters(thrown)
  return error instanceof DatabaseError && error.temporary
}
