import { DAY, floorTo, HOUR, instantOf, type Span, wallOf, type Zone } from './time/clock-time.ts'

export interface WorkingHours {
  start_hour: number
  end_hour: number
}

/** The time between one day's last working hour and the next day's first, for each day that the range touches. */
export function offHours(range: Span, { start_hour, end_hour }: WorkingHours, zone: Zone): Span[] {
  const resumes = start_hour * HOUR + (end_hour > start_hour ? DAY : 0)
  const spans: Span[] = []
  for (let day = floorTo(wallOf(range.start, zone), DAY) - DAY; day <= wallOf(range.end, zone); day += DAY) {
    spans.push({ start: instantOf(day + end_hour * HOUR, zone), end: instantOf(day + resumes, zone) })
  }
  return spans
}

/** The whole gaps in the range that nothing takes up, and that are long enough. */
export function freeSlots(range: Span, taken: Span[], shortest: number): Span[] {
  const sorted = taken.filter(({ start, end }) => end > start).sort((a, b) => a.start - b.start)
  const slots: Span[] = []
  let start = range.start
  for (const next of [...sorted, { start: range.end, end: range.end }]) {
    const end = Math.min(next.start, range.end)
    if (end - start >= shortest) slots.push({ start, end })
    start = Math.max(start, next.end)
  }
  return slots
}
