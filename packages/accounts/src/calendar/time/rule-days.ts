import { DAY } from './clock-time.ts'
import type { Rule } from './rule.ts'

const WEEK = 7 * DAY

export function startOfWeek(day: number, weekStart: number): number {
  return day - ((new Date(day).getUTCDay() - weekStart + 7) % 7) * DAY
}

/** Week 1 is the one with 4 January in it. */
export function firstWeekOf(year: number, weekStart: number): number {
  return startOfWeek(Date.UTC(year, 0, 4), weekStart)
}

export function weekYearOf(day: number, weekStart: number): number {
  return new Date(startOfWeek(day, weekStart) + 3 * DAY).getUTCFullYear()
}

/** Whether the day lies in the nth unit after `start` or, for a negative n, before `end`. */
function isNth(nth: number, day: number, start: number, end: number, unit: number): boolean {
  return nth === Math.floor((day - start) / unit) + 1 || nth === -Math.ceil((end - day) / unit)
}

/** A rule that names no days takes them from the first occurrence. */
export function withImpliedDays(rule: Rule, first: number): Rule {
  if (rule.byday || rule.bymonthday || rule.byyearday) return rule
  const date = new Date(first)
  const bymonthday = [date.getUTCDate()]
  if (rule.freq === 'WEEKLY' || rule.byweekno)
    return { ...rule, byday: [{ weekday: date.getUTCDay(), nth: 0 }] }
  if (rule.freq === 'MONTHLY') return { ...rule, bymonthday }
  if (rule.freq === 'YEARLY') return { bymonth: [date.getUTCMonth() + 1], ...rule, bymonthday }
  return rule
}

export function allowsDay(rule: Rule, day: number): boolean {
  const date = new Date(day)
  const [year, month] = [date.getUTCFullYear(), date.getUTCMonth()]
  const inMonth = (nth: number, unit: number): boolean =>
    isNth(nth, day, Date.UTC(year, month), Date.UTC(year, month + 1), unit)
  const inYear = (nth: number, unit: number): boolean =>
    isNth(nth, day, Date.UTC(year, 0), Date.UTC(year + 1, 0), unit)
  const inWeek = (nth: number): boolean => {
    const weekYear = weekYearOf(day, rule.weekStart)
    return isNth(
      nth,
      day,
      firstWeekOf(weekYear, rule.weekStart),
      firstWeekOf(weekYear + 1, rule.weekStart),
      WEEK,
    )
  }
  const inScope = rule.freq === 'YEARLY' && !rule.bymonth ? inYear : inMonth
  return (
    (rule.bymonth?.includes(month + 1) ?? true) &&
    (rule.byday?.some(({ weekday, nth }) => weekday === date.getUTCDay() && (!nth || inScope(nth, WEEK))) ??
      true) &&
    (rule.bymonthday?.some((nth) => inMonth(nth, DAY)) ?? true) &&
    (rule.byyearday?.some((nth) => inYear(nth, DAY)) ?? true) &&
    (rule.byweekno?.some(inWeek) ?? true)
  )
}
