import { type Component, clockTimeOf, properties, textOf, valuesOf } from '../events/jcal.ts'
import { DAY, floorTo, parseOffset, type Zone } from './clock-time.ts'
import { Effort, expandRule } from './expand-rule.ts'
import { lastWall, readRule } from './rule.ts'

const YEAR = 366 * DAY

interface Change {
  at: number
  from: number
  to: number
}

/** The clock changes of one STANDARD or DAYLIGHT block: all that can matter in the year before `horizon`. */
function changesOf(observance: Component, horizon: number, effort: Effort): Change[] {
  const offset = (name: string): number => {
    const text = textOf(observance, name)
    if (!text) throw new Error(`Its VTIMEZONE has no ${name.toUpperCase()}.`)
    return parseOffset(text)
  }
  const [from, to] = [offset('tzoffsetfrom'), offset('tzoffsetto')]
  const first = clockTimeOf('vtimezone dtstart', textOf(observance, 'dtstart')).wall
  const listed = properties(observance, 'rdate').flatMap(valuesOf)
  const ruled = properties(observance, 'rrule').flatMap(([, , , parts]) => {
    const rule = readRule(parts as Record<string, unknown>)
    const last = Math.min(horizon + DAY, lastWall(rule, { offsetAt: () => from }))
    return [...expandRule(rule, first, rule.count === Infinity ? last - 3 * YEAR : first, last, effort)]
  })
  const walls = [first, ...listed.map((value) => clockTimeOf('vtimezone rdate', value).wall), ...ruled]
  return walls.map((wall) => ({ at: wall - from, from, to }))
}

/** The zone that a VTIMEZONE describes. */
export function definedZone([, , observances]: Component): Zone {
  if (observances.length === 0) throw new Error('Its VTIMEZONE is empty.')
  const byHorizon = new Map<number, Change[]>()
  return {
    offsetAt(instant) {
      const horizon = floorTo(instant, YEAR) + YEAR
      const effort = new Effort()
      const changes =
        byHorizon.get(horizon) ??
        observances.flatMap((each) => changesOf(each, horizon, effort)).sort((a, b) => a.at - b.at)
      byHorizon.set(horizon, changes)
      return changes.findLast(({ at }) => at <= instant)?.to ?? changes[0]?.from ?? 0
    },
  }
}
