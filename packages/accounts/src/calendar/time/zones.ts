import { WINDOWS_TO_IANA_MAP } from 'windows-iana'
import { type Component, children, textOf, type ZoneNamed } from '../events/jcal.ts'
import { DAY, floorTo, parseOffset, type Zone } from './clock-time.ts'
import { definedZone } from './defined-zone.ts'

const MAX_REMEMBERED = 4096

/** Intl takes BST for Bangladesh and IST for India, which is rarely what the writer meant. */
const AMBIGUOUS = /^(?!UTC|GMT|[CEMW]ET)[A-Z]{3}$/i

function remember<Key, Value>(cache: Map<Key, Value>, key: Key, make: () => Value): Value {
  if (!cache.has(key)) {
    if (cache.size >= MAX_REMEMBERED) cache.clear()
    cache.set(key, make())
  }
  return cache.get(key) as Value
}

/** Looking up an offset is slow, and on all but two days a year it holds for the whole day. */
function cachedByDay(zone: Zone): Zone {
  const offsets = new Map<number, number>()
  const atMidnight = (day: number): number => remember(offsets, day, () => zone.offsetAt(day))
  return {
    offsetAt(instant) {
      const day = floorTo(instant, DAY)
      return atMidnight(day) === atMidnight(day + DAY) ? atMidnight(day) : zone.offsetAt(instant)
    },
  }
}

function ianaZone(timeZone: string): Zone | undefined {
  if (AMBIGUOUS.test(timeZone)) return undefined
  try {
    const { format } = new Intl.DateTimeFormat('en-US', { timeZone, timeZoneName: 'longOffset' })
    return cachedByDay({ offsetAt: (instant) => parseOffset(format(instant).split('GMT')[1] ?? '') })
  } catch {
    return undefined
  }
}

function zoneByName(name: string): Zone | undefined {
  const windows = WINDOWS_TO_IANA_MAP.find(
    ({ windowsName, territory }) => territory === '001' && windowsName.toLowerCase() === name.toLowerCase(),
  )
  if (windows) return ianaZone(windows.iana[0])
  // Some programs put a prefix before the name: /mozilla.org/20050126_1/Europe/Berlin.
  const lastParts = (count: number): string => name.split('/').slice(-count).join('/')
  return ianaZone(lastParts(3)) ?? ianaZone(lastParts(2))
}

export class Zones {
  readonly #zones = new Map<string, Zone | undefined>()

  /** By IANA or Windows name. */
  named(name: string): Zone | undefined {
    return remember(this.#zones, `name ${name}`, () => zoneByName(name.trim()))
  }

  /** A known name wins over the item's own VTIMEZONE, which is often cut short or out of date. */
  within(root: Component): ZoneNamed {
    return (tzid) => {
      const zone = this.named(tzid) ?? this.#defined(root, tzid)
      if (!zone)
        throw new Error(`Its time zone ${JSON.stringify(tzid)} is unknown, and it has no VTIMEZONE for it.`)
      return zone
    }
  }

  #defined(root: Component, tzid: string): Zone | undefined {
    const definition = children(root, 'vtimezone').find((each) => textOf(each, 'tzid') === tzid)
    if (!definition) return undefined
    return remember(this.#zones, JSON.stringify(definition), () => cachedByDay(definedZone(definition)))
  }
}
