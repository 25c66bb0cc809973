export type LogFields = Record<string, unknown>

/** pino's calling order. Put a thrown value in `err`. */
export interface Logger {
  info(fields: LogFields, message: string): void
  warn(fields: LogFields, message: string): void
  error(fields: LogFields, message: string): void
}

export const silentLogger: Logger = { info() {}, warn() {}, error() {} }
