import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { freeSlots, offHours } from './free-slots.ts'
import { HOUR, MINUTE } from './time/clock-time.ts'
import { Zones } from './time/zones.ts'

const STEP = 15 * MINUTE

test('free slots are the long enough runs of free quarter hours, across clock changes', async () => {
  const zones = new Zones()
  const span = (longest) => fc.tuple(fc.integer({ min: 0, max: 300 }), fc.integer({ min: 0, max: longest }))
  const hours = fc
    .record({ start_hour: fc.integer({ min: 4, max: 23 }), end_hour: fc.integer({ min: 4, max: 24 }) })
    .filter(({ start_hour, end_hour }) => start_hour !== end_hour)
  const property = fc.property(
    fc.constantFrom('2027-03-26', '2027-10-29', '2027-03-12', '2027-04-02'),
    fc.constantFrom('UTC', 'Europe/Berlin', 'America/Los_Angeles', 'Asia/Kathmandu', 'Australia/Lord_Howe'),
    span(300),
    fc.array(span(20), { maxLength: 15 }),
    fc.option(hours),
    fc.integer({ min: 5, max: 300 }),
    (day, timeZone, asked, events, working, minutes) => {
      const at = ([from, length]) => ({
        start: Date.parse(day) + from * STEP,
        end: Date.parse(day) + (from + length) * STEP,
      })
      const [range, busy] = [at(asked), events.map(at)]
      const clock = new Intl.DateTimeFormat('en', { timeZone, hour: 'numeric', hourCycle: 'h23' })
      const runs = []
      for (let time = range.start; time < range.end; time += STEP) {
        const hour = Number(clock.format(time))
        const { start_hour: opens, end_hour: closes } = working ?? { start_hour: 0, end_hour: 24 }
        const isOpen = opens < closes ? hour >= opens && hour < closes : hour >= opens || hour < closes
        if (!isOpen || busy.some(({ start, end }) => start <= time && time < end)) continue
        if (runs.at(-1)?.end === time) runs.at(-1).end += STEP
        else runs.push({ start: time, end: time + STEP })
      }
      const closed = working ? offHours(range, working, zones.named(timeZone)) : []
      expect(freeSlots(range, [...busy, ...closed], minutes * MINUTE)).toEqual(
        runs.filter(({ start, end }) => end - start >= minutes * MINUTE),
      )
    },
  )
  await fc.assert(property, { seed: 5545, numRuns: 400 })
}, 60_000)

test('working all day leaves one gap', () => {
  const range = { start: 0, end: 72 * HOUR }
  const closed = offHours(range, { start_hour: 0, end_hour: 24 }, new Zones().named('Asia/Tokyo'))
  expect(freeSlots(range, closed, HOUR)).toEqual([range])
})
