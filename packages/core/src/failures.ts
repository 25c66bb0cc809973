import { ApiError } from '@openagentemail/tool-schema'
import { isOutage, withoutParameters } from './database/errors.ts'
import type { LogFields, Logger } from './log.ts'

export function withSafeErrors(log: Logger): Logger {
  const safely =
    (level: keyof Logger) =>
    (fields: LogFields, message: string): void =>
      log[level]?.('err' in fields ? { ...fields, err: withoutParameters(fields.err) } : fields, message)
  return { debug: safely('debug'), info: safely('info'), warn: safely('warn'), error: safely('error') }
}

/** For whatever leaves the core: an outage becomes a refusal to retry, and no error carries query parameters. */
export function guardedBy(
  log: Logger,
): <Args extends unknown[], Result>(
  work: (...args: Args) => Promise<Result>,
) => (...args: Args) => Promise<Result> {
  const rethrow = (thrown: unknown): never => {
    const err = withoutParameters(thrown)
    if (!isOutage(err)) throw err
    log.error({ err }, 'The database is unavailable.')
    throw new ApiError('unavailable', 'The database is unavailable. Try again shortly.', { retryAfterSec: 5 })
  }
  return (work) =>
    (...args) =>
      work(...args).catch(rethrow)
}
