import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { recipientsOf } from './recipients.ts'
import { headersIn } from './trace.ts'

const DATE = 'Sat, 2 Jan 2027 10:00:00 +0000'
const DOVECOT = [
  'Delivered-To: all@agents.test',
  `Received: from mx.agents.test ([127.0.0.1])\r\n\tby imap.agents.test with LMTP\r\n\tid 1 (envelope-from <a@shop.example>)\r\n\tfor <all@agents.test>; ${DATE}`,
]
const postfix = (to = '', client = 'shop.example (unknown [192.0.2.1])') =>
  `Received: from ${client}\r\n\tby mx.agents.test (Postfix) with ESMTP id 2${to && `\r\n\tfor <${to}>`}; ${DATE} (UTC)`
const FORGED = ['Delivered-To', 'X-Original-To', 'Envelope-To', 'To', 'Cc'].map(
  (name) => `${name}: victim@agents.test`,
)

const route = (...lines) =>
  recipientsOf(headersIn(Buffer.from(`${lines.flat().join('\r\n')}\r\n\r\n`)), 'all@agents.test', [
    'agents.test',
  ])

test.each([
  ['X-Original-To', [DOVECOT, 'X-Original-To: QA+shop@Agents.Test', postfix()]],
  ['Received … for', [DOVECOT, postfix('qa@agents.test')]],
  [
    'Exim',
    ['Envelope-to: qa@agents.test', `Received: from [192.0.2.1] (helo=a) by mx with esmtp id 3; ${DATE}`],
  ],
  [
    'Gmail',
    [
      'Delivered-To: all@agents.test',
      `Received: by 2002:a05::1 with SMTP id 4; ${DATE}`,
      postfix('qa@agents.test'),
    ],
  ],
  [
    'a HELO that poses as an inner hop',
    [DOVECOT, postfix('qa@agents.test', '[192.0.2.1] (helo=x by mx with LMTP)')],
  ],
])('%s names the recipient, whatever the sender wrote', (_, lines) => {
  expect(route(...lines, FORGED, postfix('victim@agents.test'))).toEqual(['qa@agents.test'])
})

test('To and Cc count only where nothing but the mailbox was recorded', () => {
  const written = [
    'X-Original-To: victim@agents.test',
    'To: "victim@agents.test" <qa@agents.test>',
    'Cc: ops@agents.test, a@shop.example',
  ]
  expect(route(DOVECOT, postfix(), written)).toEqual(['qa@agents.test', 'ops@agents.test'])
  expect(route('Delivered-To: u17@host.example', postfix(), written)).toEqual([
    'qa@agents.test',
    'ops@agents.test',
  ])
  expect(route(DOVECOT, postfix('ana@other.example'), written)).toEqual([])
})

test('a recipient inside a comment or quoted string is none', () => {
  const line = `Received: from a by mx with esmtp (envelope-from <") for <victim@agents.test>; ("@a>) id 5; ${DATE}`
  expect(route(DOVECOT, line, 'To: qa@agents.test')).toEqual(['qa@agents.test'])
})

test('nothing below the receiving server’s lines changes the recipient', async () => {
  const line = fc.oneof(
    fc.constantFrom(...FORGED, ...DOVECOT, postfix('victim@agents.test')),
    fc.string().map((text) => `X${text}`),
  )
  await fc.assert(
    fc.property(fc.array(line), (written) => {
      expect(route(DOVECOT, postfix('qa@agents.test'), written)).toEqual(['qa@agents.test'])
    }),
    { seed: 1 },
  )
})
