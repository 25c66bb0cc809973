import { type Logger, pino } from 'pino'

export type { Logger }

/** JSON lines on standard error, which leaves standard output for people. */
export function createLogger(level: string): Logger {
  return pino(
    {
      level,
      base: undefined,
      timestamp: () => `,"ts":"${new Date().toISOString()}"`,
      formatters: { level: (label) => ({ level: label }) },
    },
    process.stderr,
  )
}
