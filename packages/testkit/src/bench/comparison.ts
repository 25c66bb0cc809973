// Runs one measurement on each database and on Mailpit, one after another, and sets the figures side by side.
import { reasonOf, show, type Table, times } from './markdown.ts'
import type { Options } from './suite.ts'
import { startMailpit, startOurs, type Target } from './targets.ts'

const PEER = 'Mailpit'

/** A name ends in its unit, which tells whether more is better. */
export type Figures = Record<string, number | null | undefined>
/** It adds figures as it goes, so that those before a failure are kept. */
export type Measure = (target: Target, figures: Figures) => Promise<void>

export interface Results {
  byTarget: Map<string, Figures>
  failures: string[]
}

/** How many times better `figures` are than `others` in one figure. Counts have no ratio. */
export function advantage(name: string, figures?: Figures, others?: Figures): number | undefined {
  const [value, other] = [figures?.[name], others?.[name]]
  if (!value || !other) return undefined
  if (/(PerSec|\/s)$/.test(name)) return value / other
  return /(Ms| ms| MB)$/.test(name) ? other / value : undefined
}

export async function measureEach(options: Options, measure: Measure): Promise<Results> {
  const starts = new Map(options.engines.map((engine) => [engine.name, () => startOurs(engine)]))
  if (options.mailpit) starts.set(PEER, startMailpit)
  const results: Results = { byTarget: new Map(), failures: [] }
  for (const [name, start] of starts) {
    const figures: Figures = {}
    results.byTarget.set(name, figures)
    try {
      await using target = await start()
      await measure(target, figures)
      figures['peak memory, MB'] = target.megabytes('VmHWM')
    } catch (error) {
      results.failures.push(`${name}: ${reasonOf(error)}`)
    }
  }
  return results
}

/** A ratio above 1 is better than Mailpit. Each column's worst is in bold. */
export async function compare(title: string, options: Options, measure: Measure): Promise<Table[]> {
  const { byTarget, failures } = await measureEach(options, measure)
  const peer = byTarget.get(PEER)
  const names = [...new Set([...byTarget.values()].flatMap(Object.keys))]

  function cell(name: string, figures: Figures): string {
    const ratio = figures === peer ? undefined : advantage(name, figures, peer)
    if (!ratio) return show(figures[name])
    const text = `${show(figures[name])} (${times(ratio)})`
    return names.some((other) => (advantage(other, figures, peer) ?? ratio) < ratio) ? text : `**${text}**`
  }

  const rows = names.map((name) => ({
    Figure: name,
    ...Object.fromEntries([...byTarget].map(([target, figures]) => [target, cell(name, figures)])),
  }))
  return [{ title, rows, failures }]
}
