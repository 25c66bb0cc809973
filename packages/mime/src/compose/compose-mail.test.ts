import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { parseMail } from '../parse/parse-mail.ts'
import { readAttachments } from '../parse/parts.ts'
import { oneLine, withLineFeeds } from '../text/clean.ts'
import { composeMail } from './compose-mail.ts'
import { DraftError } from './fields.ts'

const draft = {
  from: { address: 'a@x.example' },
  to: [{ address: 'b@x.example' }],
  subject: 'Hi',
  text: 'Hello',
  messageId: '<m@x.example>',
  date: new Date('2027-01-14T09:30:00Z'),
}
const roundTrip = async (fields) => parseMail(await composeMail({ ...draft, ...fields }))
const file = { filename: 'a.bin', content: new Uint8Array(1) }
const INJECTED = '\r\nBcc: evil@y.example'

test('Bcc is written only when asked for', async () => {
  const bcc = [{ address: 'c@x.example' }]
  expect((await composeMail({ ...draft, bcc })).toString()).not.toContain('c@x.example')
  expect((await roundTrip({ bcc, keepBcc: true })).bcc).toEqual(bcc)
})

test.each([
  [['<a@x>', '<a@x>'], '<a@x> <b@x>'],
  [['<a@x>', '<b@x>'], '<a@x> <b@x>'],
  [['<b@x>', 'a@x'], '<a@x> <b@x>'],
  [undefined, '<b@x>'],
])('References %j ends in the mail replied to', async (references, value) => {
  expect((await roundTrip({ references, inReplyTo: '<b@x>' })).headers).toContainEqual({
    name: 'references',
    value,
  })
})

test.each([
  { subject: INJECTED },
  { from: { address: 'a@x.example', name: INJECTED } },
  { to: [{ address: 'b@x.example', name: '" <evil@y.example>, "' }] },
  { headers: { 'X-Note': INJECTED } },
  { attachments: [{ ...file, filename: INJECTED }] },
])('%j stays text', async (fields) => {
  const raw = await composeMail({ ...draft, ...fields, keepBcc: true })
  expect(raw.toString()).not.toMatch(/^bcc:/im)
  expect((await parseMail(raw)).to.map((to) => to.address)).toEqual(['b@x.example'])
})

test.each([
  { to: [{ address: `b@x.example${INJECTED}` }] },
  { cc: [{ address: 'b@x.example, evil@y.example' }] },
  { to: [{ address: 'b@x..example' }] },
  { to: [{ address: '' }] },
  { messageId: `<m@x>${INJECTED}` },
  { inReplyTo: `<m@x>${INJECTED}` },
  { references: [`<m@x>${INJECTED}`] },
  { headers: { BCC: 'evil@y.example' } },
  { headers: { [`X${INJECTED}`]: 'a' } },
  { attachments: [{ ...file, contentType: `text/plain${INJECTED}` }] },
  { attachments: [{ ...file, contentId: INJECTED }] },
])('%j is refused', async (fields) => {
  await expect(composeMail({ ...draft, ...fields })).rejects.toThrow(DraftError)
})

test('an attached mail is left readable when SMTP can carry it', async () => {
  const content = Buffer.from('Subject: Broken pump\r\n\r\nIt leaks.\r\n')
  const raw = await composeMail({ ...draft, attachments: [{ filename: 'a.eml', content }] })
  expect(raw.includes(content)).toBe(true)
  expect(await readAttachments(raw)).toMatchObject([{ contentType: 'message/rfc822', content }])
})

test('what is composed is read back, from lines that SMTP can carry', { timeout: 120_000 }, async () => {
  const awkward = [
    '\r\n',
    '\n',
    '\r',
    ' ',
    '  ',
    '\t',
    '"',
    '\\',
    ',',
    '<a@b>',
    '=',
    '.',
    '--',
    'é',
    '日本',
    '😀',
    'a',
  ]
  const text = fc
    .array(fc.constantFrom(...awkward, '=?utf-8?Q?a?=', 'x'.repeat(1100)), { minLength: 1 })
    .map((pieces) => pieces.join(''))
  const name = text.map((value) => oneLine(`n${value}`))
  const attachment = fc.record({
    filename: name.filter((value) => value.length < 200 && !value.includes('=?')),
    content: fc.oneof(
      fc.uint8Array(),
      text.map((value) => Buffer.from(value)),
    ),
    contentType: fc.constantFrom(
      undefined,
      'text/plain',
      'text/calendar',
      'message/rfc822',
      'multipart/mixed',
    ),
    contentId: fc.constantFrom(undefined, 'logo@x'),
  })
  const fields = fc.record({
    subject: text,
    text,
    html: text,
    name,
    attachments: fc.array(attachment, { maxLength: 1 }),
  })
  await fc.assert(
    fc.property(fields, async ({ name, ...given }) => {
      const from = { address: 'a@x.example', name }
      const raw = await composeMail({ ...draft, ...given, from })
      expect(raw.toString('latin1')).not.toMatch(/\r(?!\n)|(?<!\r)\n|^[^\r\n]{999}/m)
      expect(await parseMail(raw)).toMatchObject({
        from: [from],
        subject: oneLine(given.subject),
        plainPart: withLineFeeds(given.text),
        html: withLineFeeds(given.html),
        date: draft.date.toISOString(),
      })
      const comparable = ({ filename, content }) => [filename, Buffer.from(content).toString('hex')]
      expect((await readAttachments(raw)).map(comparable)).toEqual(given.attachments.map(comparable))
    }),
    { seed: 3, numRuns: 300 },
  )
})

test.each(['Hello', 'Hello\n'])('the lone body %j ends in one line break, as SMTP requires', async (text) => {
  expect((await roundTrip({ text })).text).toBe('Hello\n')
})
