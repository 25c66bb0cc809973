import type { Random } from '../random.ts'
import { mutated, type Pump, pumped, pumpOf } from './mutate.ts'
import type { Target } from './targets.ts'

const PUMP_ONE_IN = 4
const PUMPED_LENGTH = 24_000
const SUSPECT_MS = 25
// At four times the length, linear work takes 4 times as long and quadratic work 16.
const MOST_SLOWDOWN = 9
const SLOW_MS = 400

async function cpuMsOf({ run, refuses }: Target, input: string): Promise<number> {
  const before = process.cpuUsage()
  try {
    await run(input)
  } catch (error) {
    if (!refuses?.(error)) throw error
  }
  const { user, system } = process.cpuUsage(before)
  return (user + system) / 1000
}

async function growsTooFast(target: Target, pump: Pump): Promise<boolean> {
  const time = (factor: number): Promise<number> => cpuMsOf(target, pumped(pump, PUMPED_LENGTH * factor))
  const base = await time(1)
  if (base < SUSPECT_MS) return false
  const isSlow = async (): Promise<boolean> => (await time(4)) > Math.max(SLOW_MS, base * MOST_SLOWDOWN)
  // Twice, as the compiler and the garbage collector count too.
  return (await isSlow()) && (await isSlow())
}

/** Tries one input, and says what is wrong if anything is. */
export async function probe(target: Target, random: Random): Promise<string | undefined> {
  const input = mutated(target.samples, random)
  const pump = random.below(PUMP_ONE_IN) === 0 ? pumpOf(input, random) : undefined
  const shown = pump
    ? `${JSON.stringify(pump.piece)} repeated between ${JSON.stringify(pump.head.slice(-60))} and ${JSON.stringify(pump.tail.slice(0, 30))}`
    : JSON.stringify(input)
  try {
    if (!pump) await cpuMsOf(target, input)
    else if (await growsTooFast(target, pump)) return `time grows faster than the length, with ${shown}`
  } catch (error) {
    return `${(error as Error).stack?.split('\n', 3).join('')}, with ${shown}`
  }
  return undefined
}
