import { type Logger, pino, stdSerializers } from 'pino'

export type { Logger }

/** Libraries hang what they were given on their errors: a command, a request, a query's parameters. */
function describeError(thrown: unknown): object {
  if (!(thrown instanceof Error)) return { type: typeof thrown }
  const { type, message, code, stack } = stdSerializers.err(thrown)
  return { type, message, code, stack }
}

/** JSON lines on standard error, which leaves standard output for people. */
export function createLogger(level: string): Logger {
  return pino(
    {
      level,
      base: undefined,
      timestamp: () => `,"ts":"${new Date().toISOString()}"`,
      serializers: { err: describeError },
      formatters: { level: (label) => ({ level: label }) },
    },
    process.stderr,
  )
}
