import { expect, test } from 'vitest'
import { formatMailboxes, parseMailboxes } from './mailbox.ts'

test('names are quoted only when needed, and read back', () => {
  const list = [
    { address: 'j@x.example', name: 'Doe, "J"' },
    { address: 'b@x.example', name: 'Björn' },
    { address: 'c@x.example' },
  ]
  expect(formatMailboxes(list)).toBe('"Doe, \\"J\\"" <j@x.example>, Björn <b@x.example>, c@x.example')
  expect(parseMailboxes(formatMailboxes(list))).toEqual(list)
})

test('groups are flattened and addresses lower-cased', () => {
  expect(
    parseMailboxes('Team: A@X.example, b@x.example;, c@x.example; d@x.example').map((m) => m.address),
  ).toEqual(['a@x.example', 'b@x.example', 'c@x.example', 'd@x.example'])
})

test('an entry without an address is kept, so that it can be refused', () => {
  expect(parseMailboxes('nobody')).toEqual([{ address: '', name: 'nobody' }])
})

test('an encoded name never becomes an address', () => {
  expect(parseMailboxes('=?utf-8?Q?boss=40x.example=2C?= <a@y.example>')).toEqual([
    { address: 'a@y.example', name: 'boss@x.example,' },
  ])
})
