import * as fc from 'fast-check'
import PostalMime from 'postal-mime'
import { expect, test } from 'vitest'
import { readAttachments } from './parts.ts'

test('attachments have the bytes that postal-mime itself decodes', { timeout: 60_000 }, async () => {
  const lines = (pieces) => fc.array(fc.array(fc.constantFrom(...pieces)).map((line) => line.join('')))
  const part = fc.oneof(
    fc.tuple(fc.constant('8bit'), lines(['a', '-', '--', '--bb', ' ', '\xff'])),
    fc.tuple(fc.constant('quoted-printable'), lines(['a', '=', '=3D', '=c3', '=4', ' ', '\t', '--'])),
    fc.tuple(fc.constant('base64'), lines(['QUJD', 'QQ==', 'QUI=', ' ', '/+/+'])),
  )
  await fc.assert(
    fc.property(fc.array(part), fc.constantFrom('\r\n', '\n'), async (parts, eol) => {
      const source = [
        'Content-Type: multipart/mixed; boundary=b',
        '',
        'preamble',
        ...parts.flatMap(([encoding, body]) => [
          '--b',
          'Content-Type: application/octet-stream',
          `Content-Transfer-Encoding: ${encoding}`,
          '',
          ...body,
        ]),
        '--b--',
        'epilogue',
      ]
      const raw = Buffer.from(source.join(eol), 'latin1')
      const hex = ({ content }) => Buffer.from(content).toString('hex')
      expect((await readAttachments(raw)).map(hex)).toEqual(
        (await PostalMime.parse(raw)).attachments.map(hex),
      )
    }),
    { seed: 11, numRuns: 300 },
  )
})
