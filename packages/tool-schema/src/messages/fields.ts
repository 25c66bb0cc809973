import * as v from 'valibot'
import { address, described, line, text } from '../fields.ts'

export const inbox = described(address, 'The inbox: your own address, or one that you created.')
export const id = described(text(1, 64), 'A message id, from a list or a wait.')
export const reading = { needs: 'read:messages', mailbox: { field: 'address', reach: 'delegated' } } as const
export const writing = { needs: 'messages:write', mailbox: { field: 'address', reach: 'children' } } as const

export const label: v.GenericSchema<string> = v.pipe(
  line(1, 64),
  v.transform((name) => name.trim().toLowerCase().normalize()),
  v.check((name) => name !== '' && !/\p{Cs}/u.test(name), 'must be readable text'),
)

const MOMENT = /^(\d{4}-\d\d-\d\d)(T\d\d:\d\d(:\d\d(\.\d+)?)?(Z|[+-]\d\d:\d\d))?$/

function isMoment(value: string): boolean {
  const [, day = ''] = MOMENT.exec(value) ?? []
  // Date would take 30 February for a day in March.
  return new Date(day).toJSON()?.startsWith(day) === true && /^\d/.test(new Date(value).toJSON() ?? '')
}

export const moment: v.GenericSchema<string> = v.pipe(
  v.string(),
  v.check(isMoment, 'must be a date (2027-01-31) or a time with its zone (2027-01-31T09:00:00Z)'),
  v.transform((value) => new Date(value).toISOString()),
)
