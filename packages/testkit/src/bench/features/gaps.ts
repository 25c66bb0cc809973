// Lays the timings out so that the worst stand out: slowest case first, and the widest gaps in bold.
import { type Table, times } from '../markdown.ts'

export const WAYS = ['REST', 'HTTP MCP', 'stdio'] as const
export type Way = (typeof WAYS)[number]
/** Milliseconds, by case and interface. */
export type Timings = Map<string, Partial<Record<Way, number>>>

const MARKED = 5

function widest(pairs: Array<[number | undefined, number | undefined]>): number {
  return Math.max(0, ...pairs.map(([slow, fast]) => (slow && fast ? slow / fast : 0)))
}

function marked(gap: number, all: number[]): string {
  if (gap === 0) return ''
  return all.filter((other) => other > gap).length < MARKED ? `**${times(gap)}**` : times(gap)
}

export function gapRows(smallTimings: Timings, largeTimings: Timings): Table['rows'] {
  const cases = [...smallTimings].map(([name, small]) => {
    const large = largeTimings.get(name) ?? {}
    return {
      name,
      small,
      large,
      slowest: Math.max(0, ...Object.values(small), ...Object.values(large)),
      bySize: widest(WAYS.map((way) => [large[way], small[way]])),
      byWay: widest(
        [small, large].flatMap((ms) =>
          WAYS.slice(1).map((way): [number | undefined, number | undefined] => [ms[way], ms.REST]),
        ),
      ),
    }
  })
  const [sizeGaps, wayGaps] = [cases.map(({ bySize }) => bySize), cases.map(({ byWay }) => byWay)]
  return cases
    .sort((a, b) => b.slowest - a.slowest)
    .map(({ name, small, large, bySize, byWay }) => ({
      Case: name,
      ...Object.fromEntries(WAYS.map((way) => [`Small, ${way}`, small[way]])),
      ...Object.fromEntries(WAYS.map((way) => [`Large, ${way}`, large[way]])),
      'Large ÷ small': marked(bySize, sizeGaps),
      'MCP ÷ REST': marked(byWay, wayGaps),
    }))
}
