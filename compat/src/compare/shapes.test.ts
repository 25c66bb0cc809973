import { expect, test } from 'vitest'
import { observe, outputLosses } from './shapes.ts'

const losses = (before, now, pins?) => outputLosses(observe(before, pins), observe(now, pins))

test('types are merged over elements, and pinned values collected in order', () => {
  expect(observe({ count: 2, rows: [{ cc: 'a' }, { cc: null }] }, ['$.count', '$.rows[].cc'])).toEqual({
    shape: {
      $: ['object'],
      '$.count': ['number'],
      '$.rows': ['array'],
      '$.rows[]': ['object'],
      '$.rows[].cc': ['null', 'string'],
    },
    values: { '$.count': 2, '$.rows[].cc': ['a', null] },
  })
})

test('a field that is removed or retyped, in even one element, is a loss', () => {
  expect(losses({ uid: 1 }, { id: 1 })).toEqual(['$.uid is gone'])
  expect(losses([1, 2], [1, '2'])).toEqual(['$[] was number, and is number or string'])
})

test('a pinned value may not change, nor its order', () => {
  expect(losses([1, 2], [2, 1], ['$[]'])).toEqual(['$[] was [1,2], and is [2,1]'])
})

test('new fields and other values are no loss', () => {
  expect(losses({ uid: 1 }, { uid: 2, total: 9 })).toEqual([])
})

test('only flags may come back empty', () => {
  expect(losses({ flags: ['\\Recent'], to: ['a'] }, { flags: [], to: [] })).toEqual(['$.to[] is gone'])
})
