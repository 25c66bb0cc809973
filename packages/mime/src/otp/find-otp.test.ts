import { readdirSync, readFileSync } from 'node:fs'
import * as fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { visibleHtml } from '../html/visible-html.ts'
import { visibleText } from '../text/visible-text.ts'
import { findOtp } from './find-otp.ts'

function find({ subject = '', from = 'Acme <no-reply@acme.example>', text = '', html = '' }) {
  const bodies = [...(html ? [visibleHtml(html)] : []), ...(text ? [visibleText(text)] : [])]
  return findOtp({ subject, from, bodies })
}

function best(mail) {
  const { codes, links } = find(mail)
  return { code: codes[0] ?? null, link: links[0] ?? null }
}

const folder = new URL('cases/', import.meta.url)
const read = (file) =>
  readFileSync(new URL(file, folder), 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line))

describe.each(readdirSync(folder).filter((file) => file.endsWith('.jsonl')))('%s', (file) => {
  for (const mail of read(file)) {
    const check = mail.missed ? test.fails : test
    check(mail.id, () => expect(best(mail)).toEqual({ code: mail.code, link: mail.link }))
  }
})

test('passes over an order number, a date, a price and a year', () => {
  const text = 'Order 771204 of 20270114, total 1299.00. Your sign-in code is 305118. © 2027'
  expect(find({ text }).codes).toEqual(['305118'])
  expect(find({ text: text.replace('Your sign-in code is 305118. ', '') }).codes).toEqual([])
})

test('finds a code that markup parts from its cue', () => {
  const html =
    '<p>Type this code to continue:</p><table><tr><td align="center" style="font:bold 30px Arial">4821</td></tr></table>'
  expect(find({ html }).codes).toEqual(['4821'])
})

test.each(['Your code is 4821.', 'Your code: 482913'])('finds %j in a mail with no other cue', (line) => {
  const text = `Hi Sam,\n\n${line}\n\nThanks for choosing us, we are very glad to have you with us.\nThe Acme team`
  expect(find({ subject: 'Welcome to Acme', text }).codes).toEqual([line.replace(/\D/g, '')])
})

test('lists a code once, though the subject and both bodies hold it', () => {
  const line = 'Your code is 305118'
  expect(find({ subject: line, text: line, html: `<p>${line}</p>` }).codes).toEqual(['305118'])
})

test('leaves out a quoted code when the reply has a new one', () => {
  const text = 'Your verification code is 249165.\n\n> The verification code 771204 was refused.'
  expect(find({ text }).codes).toEqual(['249165'])
})

test('lists both of two equally plain codes, in order', () => {
  const text = 'Email verification code: 249165\nPhone verification code: 771204'
  expect(find({ text }).codes).toEqual(['249165', '771204'])
})

test.each(['1', '1234 ', 'code ', 'a-', 'https://x.test/p/1 '])(
  'finds a code after a flood of %j',
  (unit) => {
    const text = `${unit.repeat(500_000 / unit.length)}\n\nThanks.\n\nYour verification code is 305118.`
    expect(find({ text }).codes[0]).toBe('305118')
  },
  60_000,
)

describe('properties', { timeout: 60_000 }, () => {
  const seeded = { seed: 2027, numRuns: 300 }

  test('a code reads the same in any digits, grouping and line ends, among other numbers', async () => {
    const zero = fc.constantFrom(0x30, 0xff10, 0x660, 0x6f0, 0x966, 0x9e6, 0xe50)
    const separator = fc.constantFrom('', ' ', '-', '\u00a0', '\u2009', '\u2011')
    const sentence = fc.constantFrom('Your code is _.', '_ is your login code.', '验证码：_', 'Ваш код:\n\n_')
    const noise = fc.subarray(['Order 771204.', 'Call +1 555 010 4477.', 'Total: $1299.00', '© 2027 Acme'])
    const lineEnd = fc.constantFrom('\n', '\r\n')
    const parts = [fc.stringMatching(/^\d{6}$/), zero, separator, sentence, noise, lineEnd]
    const property = fc.property(fc.tuple(...parts), ([code, zero, separator, sentence, noise, lineEnd]) => {
      const digits = code.replace(/\d/g, (digit) => String.fromCharCode(zero + Number(digit)))
      const line = sentence.replace('_', digits.slice(0, 3) + separator + digits.slice(3))
      const text = [line, ...noise].join('\n\n').replaceAll('\n', lineEnd)
      expect(find({ subject: 'Sign in to Acme', text }).codes).toEqual([code])
    })
    await fc.assert(property, seeded)
  })

  test('whatever the mail, results are few, distinct and taken from it', async () => {
    const piece = fc.oneof(
      fc.constantFrom(
        'code',
        'verify',
        ': ',
        ' ',
        '\n',
        '\t',
        '-',
        '.',
        '验证码',
        ' https://x.test/verify?t=1 ',
      ),
      fc.stringMatching(/^[0-9A-Z]{1,7}$/),
      fc.string({ unit: 'binary', maxLength: 3 }),
    )
    const property = fc.property(fc.array(piece, { maxLength: 60, size: 'max' }), (pieces) => {
      const body = visibleText(pieces.join(''))
      const { codes, links } = findOtp({ subject: '', from: '', bodies: [body] })
      const letters = (text) => text.replace(/[^A-Za-z0-9]/g, '')
      for (const code of codes) expect(letters(body.text)).toContain(letters(code))
      expect(body.links.map(({ url }) => url)).toEqual(expect.arrayContaining(links))
      expect([...new Set(codes)].slice(0, 5)).toEqual(codes)
    })
    await fc.assert(property, seeded)
  })
})
