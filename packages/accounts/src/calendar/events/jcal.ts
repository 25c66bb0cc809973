import ICAL from 'ical.js'
import { type ClockTime, iso, parseClockTime, UTC, type Zone } from '../time/clock-time.ts'

// iCalendar as plain arrays (RFC 7265). What we do not know passes through them untouched.
export type Property = [name: string, parameters: Record<string, unknown>, type: string, ...values: unknown[]]
export type Component = [name: string, properties: Property[], children: Component[]]

export function parseCalendar(text: string): Component {
  const root = ICAL.parse(text.trim()) as Component
  if (root[0] !== 'vcalendar') throw new Error('It is not one iCalendar object.')
  return root
}

export function serialise(root: Component): string {
  return ICAL.stringify(root)
}

export function children(component: Component, name: string): Component[] {
  return component[2].filter((child) => child[0] === name)
}

export function properties(component: Component, name: string): Property[] {
  return component[1].filter((each) => each[0] === name)
}

export function property(component: Component, name: string): Property | undefined {
  return component[1].find((each) => each[0] === name)
}

export function textOf(component: Component, name: string): string | null {
  return String(property(component, name)?.[3] ?? '') || null
}

export function valuesOf([, , , ...values]: Property): unknown[] {
  return values
}

export function replace(component: Component, name: string, ...replacements: Property[]): void {
  component[1] = [...component[1].filter((each) => each[0] !== name), ...replacements]
}

export function clockTimeOf(name: string, value: unknown): ClockTime {
  const time = parseClockTime(String(value))
  if (!time) throw new Error(`Its ${name.toUpperCase()} is missing, or is not a date or time.`)
  return time
}

export function formatClockTime({ wall, isDate, zone }: ClockTime): string {
  return iso(wall).slice(0, isDate ? 10 : 19) + (zone === UTC ? 'Z' : '')
}

export function timeProperty(name: string, time: ClockTime, tzid?: unknown): Property {
  const named = tzid && time.zone && time.zone !== UTC
  return [name, named ? { tzid } : {}, time.isDate ? 'date' : 'date-time', formatClockTime(time)]
}

/** Finds the zone of a TZID, or throws. */
export type ZoneNamed = (tzid: string) => Zone
