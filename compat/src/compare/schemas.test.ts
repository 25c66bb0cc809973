import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { readBaseline, UPSTREAM } from '../recordings/baseline.ts'
import { toolLosses } from './schemas.ts'

const tool = (inputSchema) => ({ name: 'tool', inputSchema })
const taking = (x, rest = {}) => ({ type: 'object', properties: { x }, ...rest })
const losses = (before, now) => toolLosses(tool(before), [tool(now)])
const text = { type: 'string' }
const texts = { type: 'array', items: text }

test('every recorded tool is compatible with itself', () => {
  const { tools } = readBaseline(UPSTREAM).toolsList
  expect(tools).toHaveLength(14)
  expect(tools.flatMap((recorded) => toolLosses(recorded, tools))).toEqual([])
})

test('a removed tool or parameter, and a newly required one, are losses', () => {
  expect(toolLosses(tool(taking(text)), [])).toEqual(['the tool is gone'])
  expect(losses(taking(text), { type: 'object' })).toEqual(['$.x: is gone'])
  expect(losses(taking(text), taking(text, { required: ['x'] }))).toEqual(['$.x: is newly required'])
})

test('a new optional parameter, fewer required ones and other wording are not', () => {
  const now = { type: 'object', properties: { x: { ...text, description: 'New' }, y: text } }
  expect(losses(taking(text, { required: ['x'], additionalProperties: false }), now)).toEqual([])
})

test.each([
  ['type', { type: 'number' }, { type: 'integer' }],
  ['list of types', { type: ['string', 'null'] }, text],
  ['untyped value', {}, text],
  ['choice', { anyOf: [text, texts] }, { anyOf: [text] }],
  ['enum', { enum: ['a', 'b'] }, { enum: ['a'] }],
  ['new enum', text, { ...text, enum: ['a'] }],
  ['constant', { enum: ['a', 'b'] }, { const: 'a' }],
  ['maximum', { type: 'integer', maximum: 200 }, { type: 'integer', maximum: 199 }],
  ['minLength', text, { ...text, minLength: 1 }],
  ['maxLength', text, { ...text, maxLength: 998 }],
  ['maxItems', texts, { ...texts, maxItems: 50 }],
  ['pattern', text, { ...text, pattern: '^a' }],
  ['format', text, { ...text, format: 'email' }],
  ['element', texts, { type: 'array', items: { ...text, minLength: 1 } }],
  ['nested object', taking(text), taking(text, { required: ['x'] })],
  ['open object', taking(text), taking(text, { additionalProperties: false })],
  ['keyword that the gate does not know', text, { ...text, not: { const: 'a' } }],
])('%s: narrowing is a loss, and relaxing is none', (_, wide, narrow) => {
  expect(losses(taking(wide), taking(narrow))).toHaveLength(1)
  expect(losses(taking(narrow), taking(wide))).toEqual([])
})

test('references are followed, each in its own schema', () => {
  const referring = (target) => taking({ $ref: '#/$defs/x' }, { $defs: { x: target } })
  expect(losses(referring(text), taking(text))).toEqual([])
  expect(losses(referring(text), referring({ ...text, minLength: 2 }))).toEqual([
    '$.x: minLength was unset, and is 2',
  ])
})

test('bounds are a loss exactly when they shut a number out', async () => {
  const within = (min, max) => fc.integer({ min, max })
  const [low, high] = [within(-4, -1), within(1, 4)]
  const bounds = fc.record(
    { minimum: low, exclusiveMinimum: low, maximum: high, exclusiveMaximum: high },
    { requiredKeys: [] },
  )
  const takes = ({ minimum = -9, exclusiveMinimum = -9, maximum = 9, exclusiveMaximum = 9 }, n) =>
    n >= minimum && n > exclusiveMinimum && n <= maximum && n < exclusiveMaximum
  const halves = Array.from({ length: 21 }, (_, index) => index / 2 - 5)
  await fc.assert(
    fc.property(fc.constantFrom('integer', 'number'), bounds, bounds, (type, before, now) => {
      const numbers = type === 'integer' ? halves.filter(Number.isInteger) : halves
      const shutsOut = numbers.some((n) => takes(before, n) && !takes(now, n))
      expect(losses({ type, ...before }, { type, ...now }).length > 0).toBe(shutsOut)
    }),
    { seed: 1, numRuns: 2000 },
  )
})
