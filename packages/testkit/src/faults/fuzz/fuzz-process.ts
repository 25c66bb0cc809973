// A process of its own, so that a parser that never returns can be ended.
import { seeded } from '../random.ts'
import { probe } from './probe.ts'
import { TARGETS } from './targets.ts'

export interface Progress {
  /** The case that is about to run, or that had this problem. */
  at: string
  problem?: string
}

const [seed = '', cases] = process.argv.slice(2)
const tell = (progress: Progress): Promise<unknown> => new Promise((sent) => process.send?.(progress, sent))

for (let serial = 0; serial < Number(cases); serial++) {
  for (const [name, target] of Object.entries(TARGETS)) {
    const at = `${name}, case ${serial}`
    await tell({ at })
    const problem = await probe(target, seeded(seed, at))
    if (problem) await tell({ at, problem })
  }
}
process.disconnect?.()
