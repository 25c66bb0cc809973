const DAY_MS = 86_400_000
/** Each mail is filed under the period of each length that holds its date. */
const PERIOD_DAYS = [1, 16, 256]
const MAX_PERIODS = 32

function periodOf(date: string, days: number): number {
  return Math.floor(Date.parse(date) / DAY_MS / days)
}

export function periodTerms(date: string): string[] {
  return PERIOD_DAYS.map((days) => `d${days}:${periodOf(date, days)}`)
}

/** Mail dated from `first` to `last` has one of these terms. None if that would take too many. */
export function periodsCovering(first: string, last: string): string[] {
  for (const days of PERIOD_DAYS) {
    const start = periodOf(first, days)
    const length = periodOf(last, days) - start + 1
    if (length <= MAX_PERIODS) return Array.from({ length }, (_, n) => `d${days}:${start + n}`)
  }
  return []
}
