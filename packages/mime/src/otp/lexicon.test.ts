import { expect, test } from 'vitest'
import { Cue } from './cue.ts'
import { foldLetters } from './fold.ts'
import { LANGUAGES } from './languages/index.ts'
import { has, readPassage } from './passage.ts'

test('every phrase of every language is found as its kind', () => {
  const missed = LANGUAGES.flatMap(Object.entries).flatMap(([kind, list]) =>
    list.split(/,\s*/).filter((phrase) => !has(readPassage(phrase.replaceAll('*', '')), Cue[kind])),
  )
  expect(missed).toEqual([])
})

test.each(['new password', 'nieuw wachtwoord', 'đổi mật khẩu'])('%j does not hide its password', (phrase) => {
  expect(readPassage(phrase).kinds).toBe(Cue.reset | Cue.password)
})

test('the longest phrase wins', () => {
  expect(readPassage('in order').kinds).toBe(Cue.neutral)
  expect(readPassage('barcode').kinds).toBe(Cue.other)
})

test.each([
  'overview',
  'digital',
  'modern',
  'pages',
  'defined',
  'thao tác',
  'za pomocą',
  'bên dưới',
  'phù hợp',
])('%j is not taken for a cue of another language', (word) => expect(readPassage(word).kinds).toBe(0))

test('folding keeps the Greek iota, which is also the capital of an accent', () => {
  expect(foldLetters('Ψηφία')).toBe('ψηφια')
})

test('a compound word gives the cue of each part, whatever its case and accents', () => {
  expect(readPassage('BESTATIGUNGSCODE').kinds).toBe(Cue.confirm | Cue.code)
})
