import type { Context } from '../context.ts'

export type EventStream = object

export function createEventStream(_context: Context): EventStream {
  return {}
}
