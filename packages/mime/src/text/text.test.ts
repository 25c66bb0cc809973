import { expect, test } from 'vitest'
import { oneLine } from './clean.ts'
import { snippetOf } from './snippet.ts'
import { visibleText } from './visible-text.ts'

test.each([
  ['Go to https://x.example/a?b=1.', ['https://x.example/a?b=1']],
  ['<https://x.example/a.>', ['https://x.example/a.']],
  ['<https://x.example/long\r\n  /path>', ['https://x.example/long/path']],
  ['(see https://x.example/A_(b)), then', ['https://x.example/A_(b)']],
  ['[https://a.example](https://b.example)', ['https://a.example', 'https://b.example']],
  ['请访问https://x.example/v?t=1。谢谢', ['https://x.example/v?t=1']],
  ['https://x.example/abcをクリック', ['https://x.example/abc']],
  ['https://x.example/wiki/日本 "HTTP://x.example/b"', ['https://x.example/wiki/日本', 'HTTP://x.example/b']],
  ['https://x.example/?to=https://y.example/', ['https://x.example/?to=https://y.example/']],
  ['http:// or https://...', []],
])('finds the URLs in %j', (text, urls) => {
  expect(visibleText(text).links.map((link) => link.url)).toEqual(urls)
})

test('oneLine removes what hides or reorders text, and keeps joiners', () => {
  expect(oneLine(' a\r\nb\u202e\u200b\u{e0041}\0c 👩‍💻 \ud800')).toBe('a bc 👩‍💻 \ufffd')
})

test.each([
  [' a \n\t b ', 3, 'a b'],
  ['abcd', 3, 'abc…'],
  ['ab😀', 3, 'ab…'],
  ['word '.repeat(100_000), 6, 'word w…'],
  ['', 3, ''],
])('snippet %#', (text, length, snippet) => {
  expect(snippetOf(text, length)).toBe(snippet)
})
