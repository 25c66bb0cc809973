import { percentile } from './black-box.mjs'

/** Long enough for a wait to have parked. */
export const PARKING_MS = 20
const FEWEST_SAMPLES = 3

export async function timed(work: () => Promise<unknown>): Promise<number> {
  const started = performance.now()
  await work()
  return performance.now() - started
}

/** The time of `work`. Its answer is checked after the clock has stopped. */
export async function checked<Answer>(
  work: () => Promise<Answer>,
  check: (answer: Answer) => unknown,
): Promise<number> {
  const started = performance.now()
  const answer = await work()
  const elapsed = performance.now() - started
  await check(answer)
  return elapsed
}

export function median(samples: number[]): number {
  return percentile(samples, 0.5) ?? Number.NaN
}

export function perSecond(count: number, ms: number): number {
  return (count / ms) * 1000
}

export interface Limits {
  count: number
  seconds: number
}

/** Gives the time that one step took. */
export type Sample = () => Promise<number>

/** For each, the median of up to `count` samples, or as many as fit in `seconds`, after one to warm up. */
export async function mediansInTurn({ count, seconds }: Limits, each: Sample[]): Promise<number[]> {
  for (const sample of each) await sample()
  const deadline = performance.now() + seconds * 1000
  const series = each.map((sample) => ({ sample, taken: [] as number[] }))
  for (let round = 0; round < count && (round < FEWEST_SAMPLES || performance.now() < deadline); round++)
    for (const { sample, taken } of series) taken.push(await sample())
  return series.map(({ taken }) => median(taken))
}

export async function medianOf(limits: Limits, sample: Sample): Promise<number> {
  const [only = Number.NaN] = await mediansInTurn(limits, [sample])
  return only
}

/** For a promise that is awaited only later: until then, its rejection must not end the process. */
export function pending<Value>(promise: Promise<Value>): Promise<Value> {
  promise.catch(() => {})
  return promise
}
