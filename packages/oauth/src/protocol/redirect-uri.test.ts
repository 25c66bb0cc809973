import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { isListedRedirect, redirectKind } from './redirect-uri.ts'

test.each([
  'JavaScript:alert(1)',
  ' javascript:alert(1)',
  'java\tscript:alert(1)',
  'blob:https://app.example.test/1',
  'http://app.example.test/callback',
  'http://localhost.example.test/callback',
  'https://app.example.test/callback#',
  'https://app.example.test@other.example.test/',
  '/callback',
])('refuses %j, even when listed', (uri) => {
  expect(redirectKind(uri)).toBe('refused')
  expect(isListedRedirect(uri, [uri])).toBe(false)
})

test.each([
  ['http://localhost:50917/other', 'http://localhost/callback'],
  ['http://127.0.0.1:50917/callback', 'http://localhost/callback'],
  ['http://localhost:50917/callback?a', 'http://localhost/callback'],
  ['http://localhost:1@other.example.test/callback', 'http://localhost/callback'],
  ['http://localhost:99999/callback', 'http://localhost/callback'],
  ['https://app.example.test:8443/callback', 'https://app.example.test/callback'],
  ['app://localhost:1/callback', 'app://localhost/callback'],
])('%s does not match %s', (uri, listed) => {
  expect(isListedRedirect(uri, [listed])).toBe(false)
})

test('whatever follows the host, a match is the listed URI but for its port', async () => {
  const piece = fc.constantFrom(':', ':80', '1', '@', '/', '\\', '.', '..', '?', '#', 'x.test', '/callback')
  let matches = 0
  await fc.assert(
    fc.property(fc.array(piece, { maxLength: 4 }), (pieces) => {
      const uri = `http://localhost${pieces.join('')}`
      if (!isListedRedirect(uri, ['http://localhost:8787/callback'])) return
      matches++
      expect(Object.assign(new URL(uri), { port: '' }).href).toBe('http://localhost/callback')
    }),
    { seed: 1, numRuns: 5000 },
  )
  expect(matches).toBeGreaterThan(20)
})
