import { ApiError } from '@openagentemail/tool-schema'
import {
  type ClockTime,
  DAY,
  floorTo,
  instantOf,
  parseClockTime,
  type Span,
  UTC,
  type Zone,
} from './clock-time.ts'

export function invalid(message: string): ApiError {
  return new ApiError('invalid_request', message)
}

function givenTime(field: string, text: string): ClockTime {
  const time = parseClockTime(text)
  if (time) return time
  throw invalid(
    `${field}: must be an ISO 8601 date or time, such as 2027-03-01 or 2027-03-01T09:00:00+01:00.`,
  )
}

export function givenInstant(field: string, text: string, zone: Zone = UTC): number {
  const time = givenTime(field, text)
  return instantOf(time.wall, time.zone ?? zone)
}

/** For an all-day event it is the date as written, whatever time and offset follow. */
export function givenEventTime(field: string, text: string, allDay: boolean): number {
  return allDay ? floorTo(givenTime(field, text).wall, DAY) : givenInstant(field, text)
}

export function requireOrdered(span: Span, prefix = ''): Span {
  if (span.end < span.start) throw invalid(`${prefix}end: must not be before ${prefix}start.`)
  return span
}

/** An all-day event that ends on the date it starts can only mean that one day. */
export function eventSpan(span: Span, allDay: boolean): Span {
  const { start, end } = requireOrdered(span)
  return { start, end: allDay ? Math.max(end, start + DAY) : end }
}
