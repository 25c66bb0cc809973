import * as fc from 'fast-check'
import MailComposer from 'nodemailer/lib/mail-composer'
import { expect, test } from 'vitest'
import { writeMime } from './write-mime.ts'

const line = fc.oneof(
  fc.string({ size: 'medium' }),
  fc.string({ unit: 'grapheme', size: 'medium' }),
  fc.constantFrom('', '.', ' ', 'plain words '.repeat(20), 'Grüße ='),
)
const body = fc.option(
  fc.array(line, { maxLength: 6 }).map((lines) => lines.join('\r\n')),
  { nil: undefined },
)
const attachment = fc.oneof(
  fc.record({
    content: fc.uint8Array({ size: 'medium' }).map(Buffer.from),
    filename: fc.constantFrom('a.txt', 'Übersicht.pdf'),
    cid: fc.constantFrom(undefined, 'logo@x'),
    contentTransferEncoding: fc.constant('base64'),
  }),
  fc.constant({ content: Buffer.from('Subject: é\r\n\r\nHello\r\n'), filename: 'mail.eml' }),
)

test('writes the same bytes as nodemailer’s streams', { timeout: 60_000 }, async () => {
  const fixed = { from: 'a@x.example', messageId: '<1@x>', date: new Date(0), baseBoundary: 'b' }
  const mail = fc.record({ text: body, html: body, attachments: fc.array(attachment, { maxLength: 3 }) })
  await fc.assert(
    fc.property(mail, async (fields) => {
      const compile = () => new MailComposer({ ...fixed, ...fields }).compile()
      expect(writeMime(compile()).toString('latin1')).toBe((await compile().build()).toString('latin1'))
    }),
    { seed: 1, numRuns: 300 },
  )
})
