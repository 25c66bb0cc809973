export type Scored = [value: string, score: number]

/** Of a body with more candidates than twice this, the first and last this many are weighed. */
const CANDIDATES_AT_EACH_END = 500
const MAX_RESULTS = 5
/** A runner-up is listed only if it scores this close to the best. */
const MARGIN = 1

export function bothEnds<T>(candidates: Iterable<T>): T[] {
  const kept: T[] = []
  const size = CANDIDATES_AT_EACH_END
  for (const candidate of candidates) {
    if (kept.push(candidate) === 3 * size) kept.splice(size, size)
  }
  kept.splice(size, kept.length - 2 * size)
  return kept
}

export function rank(scored: Scored[]): string[] {
  const ranked = scored.filter(([, score]) => score > 0).sort((a, b) => b[1] - a[1])
  const best = ranked[0]?.[1] ?? 0
  const close = ranked.filter(([, score]) => score >= best - MARGIN)
  return [...new Set(close.map(([value]) => value))].slice(0, MAX_RESULTS)
}
