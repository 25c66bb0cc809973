import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { masked } from './mask.ts'

test.each([
  ['407119 is your code', ['407119'], '••• is your code'],
  ['Code 407 119, or G-407119', ['407119'], 'Code •••, or G-•••'],
  ['验证码４０７１１９，请查收', ['407119'], '验证码•••,请查收'],
  ['رمز ٤٠٧١١٩', [], 'رمز •••'],
  ['Your code: qwe-rty', ['QWERTY'], 'Your code: •••'],
  ['Missed X7K2P9', [], 'Missed •••'],
  ['Open(https://a.example/verify?t=abc) now', [], 'Open(••• now'],
  ['Open a.example/v/abc or WWW.a.example or myapp://in/abc', [], 'Open ••• or ••• or •••'],
  ['Welcome to Shop.example', [], 'Welcome to Shop.example'],
])('%s', (subject, codes, expected) => {
  expect(masked(subject, codes)).toBe(expected)
})

test('no code or link survives, wherever it stands', async () => {
  const around = fc.string({ unit: 'grapheme', maxLength: 20 })
  await fc.assert(
    fc.property(around, around, around, fc.stringMatching(/^[A-Z0-9]{5,8}$/), (a, b, c, code) => {
      const result = masked(`${a}${code}${b}https://a.example/token${c}`, [code])
      expect(result).not.toContain(code)
      expect(result).not.toContain('token')
    }),
    { seed: 1, numRuns: 300 },
  )
})
