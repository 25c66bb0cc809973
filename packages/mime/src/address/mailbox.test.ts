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

test.each([
  ['Team @ Shop <a@x.example>', 'Team @ Shop', 'a@x.example'],
  ['A@X.example <a@x.example>', 'A@X.example', 'a@x.example'],
  ['b@y.example via List <a@x.example>', 'b@y.example via List', 'a@x.example'],
  ['"Shop" @ =?utf-8?Q?K=C3=B6ln?= <a@x.example>', 'Shop @ Köln', 'a@x.example'],
  ['Shop <a@x.example> via x', 'Shop via x', 'a@x.example'],
  ['Shop 27" <a@x.example>', 'Shop 27"', 'a@x.example'],
  ['helper[bot] <7+helper[bot]@x.example>', 'helper[bot]', '7+helper[bot]@x.example'],
  ['Mail Delivery System <MAILER-DAEMON>', 'Mail Delivery System', 'mailer-daemon'],
])('the address in %s is the one in brackets', (text, name, address) => {
  expect(parseMailboxes(text)).toEqual([{ name, address }])
  expect(parseMailboxes(formatMailboxes([{ name, address }]))).toEqual([{ name, address }])
})

test('so it is in a list', () => {
  expect(parseMailboxes('Me @ Home <a@x.example>, B <b@x.example>')).toEqual([
    { name: 'Me @ Home', address: 'a@x.example' },
    { name: 'B', address: 'b@x.example' },
  ])
})

test.each([
  '=?utf-8?Q?Shop_=3Ca=40x.example=3E?=',
  '"Shop <a@x.example>"',
  'Shop (<a@x.example>)',
  '<a@x.example> <b@y.example>',
  '<a@x.example> b@y.example',
  'Shop <a@x.example＠y.example>',
])('%s has no address, alone, in a list, or once it is shown', (text) => {
  const addressesIn = (list) => parseMailboxes(list).map(({ address }) => address)
  expect(addressesIn(text)).toEqual([''])
  expect(addressesIn(`c@z.example, ${text}`)).toEqual(['c@z.example', ''])
  expect(addressesIn(formatMailboxes(parseMailboxes(text)))).toEqual([''])
})
