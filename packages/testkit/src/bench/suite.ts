import type { Engine } from '../storage.ts'
import type { Table } from './markdown.ts'

export interface Options {
  engines: Engine[]
  /** Whether Mailpit runs too. */
  mailpit: boolean
  /** Multiplies sizes and durations. */
  scale: number
  only?: string[]
  /** Flags that go on to the black-box benchmark. */
  blackBox: { messages?: string; seconds?: string; timeout?: string }
}

export type Suite = (options: Options) => Promise<Table[]>

export function scaled({ scale }: Options, full: number, least = 1): number {
  return Math.max(least, Math.round(full * scale))
}

/** The items whose name holds a word of `--only`. */
export function chosen<Item>({ only }: Options, items: Item[], nameOf: (item: Item) => string): Item[] {
  const found = items.filter((item) => only?.some((word) => nameOf(item).includes(word)) ?? true)
  if (found.length === 0) throw new Error(`--only matches none of: ${items.map(nameOf).join('; ')}`)
  return found
}

export function onEachEngine(measure: (engine: Engine, options: Options) => Promise<Table>): Suite {
  return async (options) => {
    const tables: Table[] = []
    for (const engine of options.engines) tables.push(await measure(engine, options))
    return tables
  }
}
