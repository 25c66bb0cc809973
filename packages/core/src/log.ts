export type LogFields = Record<string, unknown>

/** pino's calling order. Put a thrown value in `err`. */
export interface Logger {
  debug?(fields: LogFields, message: string): void
  info(fields: LogFields, message: string): void
  warn(fields: LogFields, message: string): void
  error(fields: LogFields, message: string): void
}

export const silentLogger: Logger = { info() {}, warn() {}, error() {} }
