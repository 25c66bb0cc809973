import { describe, expect, test } from 'vitest'
import { LIMITS, MailLimitError } from '../limits.ts'
import { parseMail } from './parse-mail.ts'
import { readAttachment } from './parts.ts'

/** Each character is one byte. */
const bytes = (...lines) => Buffer.from(lines.join('\r\n'), 'latin1')
const parse = (...lines) => parseMail(bytes(...lines))
const utf8 = (text) => Buffer.from(text).toString('latin1')
const part = (type, body, ...headers) => [`Content-Type: ${type}`, ...headers, '', body].join('\r\n')
const multipart = (kind, ...parts) =>
  part(
    `multipart/${kind}; boundary=${kind}`,
    `${parts.map((p) => `--${kind}\r\n${p}\r\n`).join('')}--${kind}--`,
  )

describe('codes', () => {
  test('other numbers are not the code', async () => {
    const order = 'Order 771204 of 20270114, total 1299.00.'
    expect((await parse('', utf8(`${order} Your sign-in code is 305118. © 2027`))).otp.codes).toEqual([
      '305118',
    ])
    expect((await parse('', utf8(`${order} © 2027`))).otp.codes).toEqual([])
  })

  test('markup may stand between the cue and the code', async () => {
    const html =
      '<p>Type this code to continue:</p><table><tr><td align="center" style="font:bold 30px Arial">4821</td></tr></table>'
    expect(await parse(part('text/html', html))).toMatchObject({
      otp: { codes: ['4821'] },
      text: 'Type this code to continue:\n\n4821',
      plainPart: null,
      html,
    })
  })
})

describe('charsets', () => {
  describe.each([
    ['windows-1252', '80939499', '€“”™'],
    ['ISO-8859-1', '47fc8096', 'Gü€–'],
    ['us-ascii', '47c3bc', 'Gü'],
    ['unknown-8bit', '47fc', 'Gü'],
    ['ks_c_5601-1987', 'c7d18c63', '한똠'],
    ['cp949', 'c7d1', '한'],
    ['gb2312', 'd6d0e9469439fc36', '中镕😀'],
    ['big5', 'a4a49def', '中嘅'],
    ['iso-2022-jp', '1b2442467c4b5c1b2842', '日本'],
    ['shift_jis', '93fa8740', '日①'],
    ['koi8-r', 'ebcfc4', 'Код'],
    ['iso-8859-16', 'aa', 'Ș'],
  ])('%s', (charset, hex, expected) => {
    const encoded = Buffer.from(hex, 'hex')
    const raw = encoded.toString('latin1')

    test.each([
      ['encoded words', `=?${charset}?B?${encoded.toString('base64')}?=`],
      ['raw headers', raw],
    ])('in the body and in %s', async (_, header) => {
      const mail = await parse(
        `Subject: ${header}`,
        `From: ${header} <a@x.example>`,
        part(`text/plain; charset=${charset}`, raw),
      )
      expect(mail).toMatchObject({ subject: expected, from: [{ name: expected }], text: expected })
    })
  })

  test('HTML may name its own', async () => {
    expect((await parse(part('text/html', '<meta charset="koi8-r">\xeb\xcf\xc4'))).text).toBe('Код')
  })

  test.each([
    ['=?utf-8?Q?Gr=C3?=\r\n =?UTF-8?q?=BC=C3=9Fe_?= x', 'Grüße  x'],
    ['=?utf-8?B?5pc=?= =?utf-8?B?peacrA==?=', '日本'],
    ['=?iso-2022-jp?B?GyRCRnwbKEI=?= =?iso-2022-jp?B?GyRCS1wbKEI=?=', '日本'],
    ['=?utf-8*en?Q?a=0D=0Ab=E2=80=AE=00?=', 'a b'],
    [utf8('Grüße'), 'Grüße'],
  ])('subject %j', async (subject, expected) => {
    expect((await parse(`Subject: ${subject}`, '', '')).subject).toBe(expected)
  })
})

describe('bodies', () => {
  test.each([
    ['flowed', part('text/plain; format=flowed', 'a \r\nb\r\n-- \r\nc'), 'a b\n-- \nc'],
    ['flowed with delsp', part('text/plain; format=Flowed; DelSp=Yes', '48 \r\n21'), '4821'],
    [
      'sloppy quoted-printable',
      part('text/plain', 'a=b =c3=bc= \r\nx=\ny=3', 'Content-Transfer-Encoding: Quoted-Printable'),
      'a=b üxy=3',
    ],
    ['NUL, tag characters and a BOM', part('text/plain', utf8('\ufeffa\0b\u{e0041}')), 'ab'],
    ['UTF-16 with a lone surrogate', part('text/plain; charset=utf-16', '\xff\xfea\0\0\xd8b\0'), 'a\ufffdb'],
    ['a BOM before the headers, and bare LF', '\xef\xbb\xbfSubject: s\n\na\nb', 'a\nb'],
    ['a boundary that never comes', part('multipart/mixed; boundary=b', 'a'), 'a'],
    ['a missing last boundary', part('multipart/mixed; boundary=b', '--b\r\n\r\na'), 'a'],
    ['no input', '', ''],
  ])('%s', async (_, raw, text) => {
    expect((await parse(raw)).text).toBe(text)
  })

  test('a body split by an inline image is joined', async () => {
    const image = part('image/png', 'png', 'Content-Disposition: inline; filename=a.png')
    const html = multipart('mixed', part('text/html', '<p>one</p>'), image, part('text/html', '<p>two</p>'))
    const mail = await parse(multipart('alternative', part('text/plain', 'one two'), html))
    expect(mail).toMatchObject({
      text: 'one two',
      html: '<p>one</p>\n<p>two</p>',
      attachments: [{ inline: true }],
    })
    expect(
      (await parse(multipart('mixed', part('text/plain', 'one'), image, part('text/plain', 'two')))).text,
    ).toBe('one\ntwo')
  })

  test('hidden text stays out when plain and HTML parts are mixed', async () => {
    const mail = await parse(
      multipart('mixed', part('text/html', 'a<p hidden>secret</p>'), part('text/plain', '<b>')),
    )
    expect(mail.text).toBe('a\n<b>')
    expect(mail.html).toContain('&lt;b&gt;')
  })

  const alternatives = (plain, html) =>
    parse(multipart('alternative', part('text/plain', plain), part('text/html', html)))

  test.each([' ', 'This message needs an HTML viewer.', 'View it in your browser: https://x.example/web'])(
    'the HTML replaces the stub %j',
    async (stub) => {
      const mail = await alternatives(stub, '<p>Welcome. <a href="https://x.example/a">Start</a></p>')
      expect(mail).toMatchObject({ text: 'Welcome. Start [https://x.example/a]', plainPart: stub })
    },
  )

  test.each([
    ['Plain text version', '<p>HTML version</p>'],
    ['The HTML report is ready for you', '<p>The HTML report is <b>ready</b> for you</p>'],
  ])('the short plain part %j is kept', async (plain, html) => {
    expect((await alternatives(plain, html)).text).toBe(plain)
  })
})

describe('attachments', () => {
  test.each([[[]], [['Content-Disposition: inline']]])(
    'an attached mail is a file of its own (%j)',
    async (headers) => {
      const inner = 'From: b@y.example\r\nSubject: Broken pump\r\n\r\nIt leaks.\r\n'
      const attached = part('message/rfc822; name="original.eml"', inner, ...headers)
      const raw = bytes(
        'From: a@x.example',
        'Subject: Fwd',
        multipart('mixed', part('text/plain', 'See below'), attached),
      )
      expect(await parseMail(raw)).toMatchObject({
        subject: 'Fwd',
        from: [{ address: 'a@x.example' }],
        text: 'See below',
        attachments: [
          { index: 0, filename: 'original.eml', contentType: 'message/rfc822', size: inner.length },
        ],
      })
      expect((await parseMail((await readAttachment(raw, 0)).content)).subject).toBe('Broken pump')
      expect(await readAttachment(raw, 1)).toBeUndefined()
    },
  )

  test.each(['text/calendar; charset=latin1', 'text/plain; name=a.txt'])(
    '%s keeps its bytes',
    async (type) => {
      const raw = bytes(multipart('mixed', part('text/plain', 'body'), part(type, 'a\xfc\r\nb\n\r\n\r')))
      expect((await readAttachment(raw, 0)).content).toEqual(bytes('a\xfc\r\nb\n\r\n\r'))
    },
  )

  test.each([
    ["filename*0*=utf-8''Gr%C3; filename*1*=%BC.pdf", 'Grü.pdf'],
    ["filename*=windows-1252''%80.pdf", '€.pdf'],
    ['filename="=?utf-8?Q?a=E2=80=AEfdp.exe?="', 'afdp.exe'],
  ])('%s', async (parameter, filename) => {
    const mail = await parse(part('application/pdf', 'x', `Content-Disposition: attachment; ${parameter}`))
    expect(mail.attachments).toEqual([
      { index: 0, filename, contentType: 'application/pdf', size: 1, contentId: null, inline: false },
    ])
  })
})

test('addresses and thread headers', async () => {
  const mail = await parse(
    'From: Doe, Jane <J@X.example>',
    'To: Team: a@x.example, B <b@x.example>;',
    'Cc: undisclosed-recipients:;',
    'Bcc: c@x.example',
    'Date: yesterday',
    'Message-ID: m@x.example',
    'In-Reply-To: <b@x.example> (their mail)',
    'References: <a@x.example>,<b@x.example>\r\n <a@x.example>',
    'X-Note: a\0b',
  )
  expect(mail).toMatchObject({
    from: [{ address: 'j@x.example' }],
    to: [{ address: 'a@x.example' }, { address: 'b@x.example', name: 'B' }],
    cc: [],
    bcc: [{ address: 'c@x.example' }],
    date: null,
    messageId: '<m@x.example>',
    inReplyTo: '<b@x.example>',
    references: ['<a@x.example>', '<b@x.example>'],
  })
  expect(mail.headers.at(-1)).toEqual({ name: 'x-note', value: 'ab' })
})

test.each([
  ['X-Autogenerated: Reply\r\nX-Auto-Response-Suppress: OOF', true, null],
  ['X-Auto-Response-Suppress: None', false, null],
  ['Auto-Submitted: No (a person)', false, 'no'],
  ['Auto-Submitted: Auto-Replied; owner=a', true, 'auto-replied'],
  ['Auto-Submitted: no\r\nAuto-Submitted: auto-generated', true, 'other'],
  ['Precedence: Bulk', true, null],
  ['Precedence: first-class', false, null],
  ['List-Id: <a.x.example>', true, null],
  ['Return-Path: <>', true, null],
  ['Return-Path: <a@x.example>', false, null],
  ['From: MAILER-DAEMON@x.example', true, null],
])('%j: automatic is %s', async (headers, automatic, autoSubmitted) => {
  expect(await parse(headers, '', 'Hi')).toMatchObject({ automatic, autoSubmitted })
})

test('a bounce names the mail and the fate of each recipient', async () => {
  const status = [
    'Reporting-MTA: dns; x.example\r\n',
    'Final-Recipient: rfc822; A@y.example\r\nAction: Failed\r\nStatus: 5.1.1 (bad)',
    'Diagnostic-Code: smtp; 550 No\r\n  such user\r\n',
    'Final-Recipient: rfc822; c@z.example\r\nOriginal-Recipient: rfc822;<b@y.example>\r\nAction: delayed',
  ].join('\r\n')
  const mail = await parse(
    multipart(
      'report',
      part('text/plain', 'Sorry'),
      part('message/delivery-status', status),
      part('text/rfc822-headers', 'Message-ID:\r\n <m@x.example>'),
    ),
  )
  expect(mail.automatic).toBe(true)
  expect(mail.deliveryReport).toEqual({
    originalMessageId: '<m@x.example>',
    recipients: [
      { recipient: 'a@y.example', action: 'failed', status: '5.1.1', diagnostic: '550 No such user' },
      { recipient: 'b@y.example', action: 'delayed', status: null, diagnostic: null },
    ],
  })
})

test.each([
  [
    'mimeDepth',
    Array.from({ length: 200 }, (_, n) => part(`multipart/mixed; boundary=b${n}`, `--b${n}`)).join('\r\n'),
  ],
  ['mimeParts', multipart('mixed', ...Array(LIMITS.mimeParts).fill(''))],
  ['headerBytes', `Subject: ${'a'.repeat(LIMITS.headerBytes)}`],
  ['htmlDepth', part('text/html', '<div>'.repeat(100_000))],
])('mail past the %s limit is refused', async (limit, raw) => {
  const error = await parse(raw).catch((thrown) => thrown)
  expect(error).toBeInstanceOf(MailLimitError)
  expect(error.message).toContain(`limit of ${LIMITS[limit]}`)
})
