// Times are milliseconds. An instant counts from the epoch. A wall time is what a clock shows, written as
// the instant at which a clock in UTC shows the same, so that nothing depends on the zone of this process.
export const SECOND = 1000
export const MINUTE = 60 * SECOND
export const HOUR = 60 * MINUTE
export const DAY = 24 * HOUR

/** The end is exclusive. */
export interface Span {
  start: number
  end: number
}

export interface Zone {
  offsetAt(instant: number): number
}

export interface ClockTime {
  wall: number
  isDate: boolean
  /** None for a date or a floating time. */
  zone?: Zone | undefined
}

export const UTC: Zone = { offsetAt: () => 0 }

export function floorTo(time: number, unit: number): number {
  return Math.floor(time / unit) * unit
}

export function iso(time: number): string {
  return new Date(time).toISOString()
}

export function wallOf(instant: number, zone: Zone): number {
  return instant + zone.offsetAt(instant)
}

/** A time that a clock change skips or repeats has the offset from before the change (RFC 5545 §3.3.5). */
export function instantOf(wall: number, zone: Zone): number {
  const early = wall - zone.offsetAt(wall - DAY)
  const late = wall - zone.offsetAt(wall + DAY)
  return early !== late && wallOf(early, zone) !== wall && wallOf(late, zone) === wall ? late : early
}

/** `+01`, `-0130`, `+01:30` or `+01:30:15`. */
export function parseOffset(text: string): number {
  const [hours = 0, minutes = 0, seconds = 0] = text.match(/\d\d/g)?.map(Number) ?? []
  return (text.startsWith('-') ? -1 : 1) * (hours * HOUR + minutes * MINUTE + seconds * SECOND)
}

const ISO_8601 =
  /^(\d{4})-?(\d\d)-?(\d\d)(?:[T ](\d\d):?([0-5]\d)(?::?([0-5]\d)(?:[.,]\d+)?)?(Z|[+-](?:[01]\d|2[0-3])(?::?[0-5]\d)?)?)?$/

/** Undefined for anything but an ISO 8601 date or time that exists. */
export function parseClockTime(text: string): ClockTime | undefined {
  const [, year, month, day, hour, minute = '00', second = '00', suffix] =
    ISO_8601.exec(text.trim().toUpperCase()) ?? []
  const date = `${year}-${month}-${day}`
  const wall = Date.parse(`${date}T${hour ?? '00'}:${minute}:${second}Z`)
  // Date.parse takes 30 February for 2 March.
  if (Number.isNaN(wall) || new Date(date).getUTCDate() !== Number(day)) return undefined
  if (!suffix) return { wall, isDate: hour === undefined }
  const offset = parseOffset(suffix)
  return { wall, isDate: false, zone: offset === 0 ? UTC : { offsetAt: () => offset } }
}
