import { expect, test } from 'vitest'
import { responseLosses } from './baseline.ts'

const json = { status: 200, contentType: 'application/json; charset=utf-8', body: 'json' }

test('an HTTP answer keeps its status and media type, whatever its charset', () => {
  const losses = (change) => responseLosses({ response: json }, { ...json, ...change })
  expect(losses({ contentType: 'application/json' })).toEqual([])
  expect(losses({ status: 405 })).toEqual(['the status was 200, and is 405'])
  expect(losses({ contentType: 'text/event-stream' })).toHaveLength(1)
})

test('an informative refusal may turn into JSON or a success, and into nothing else', () => {
  const recorded = { informative: true, response: { status: 413, contentType: 'text/html', body: 'text' } }
  const fails = (status) => responseLosses(recorded, { ...json, status }).length > 0
  expect([413, 200, 500].map(fails)).toEqual([false, false, true])
})
