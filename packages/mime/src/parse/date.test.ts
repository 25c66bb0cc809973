import { expect, test } from 'vitest'
import { parseDate } from './date.ts'

test.each([
  'Thu, 14 Jan 2027 10:30:00 +0100 (CET)',
  '14 Jan 27 04:30 EST',
  'Thursday, 14-Jan-2027 09:30:00',
  'Thu Jan 14 09:30:00 2027',
  'Thu Jan 14 2027 15:00:00 GMT+0530 (India Standard Time)',
  'January 14, 2027 at 9:30 AM',
  '2027-01-14T11:30:00.250+02:00',
])('reads %s', (value) => {
  expect(parseDate(value)).toBe('2027-01-14T09:30:00.000Z')
})

test.each([
  '',
  'yesterday',
  'Order 12',
  '31 Feb 2027 10:00 +0000',
  '1 Jan 2027 25:00 +0000',
  '1 Jan 1601 00:00 +0000',
])('finds no date in %j', (value) => {
  expect(parseDate(value)).toBeNull()
})
