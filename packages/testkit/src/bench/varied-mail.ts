// Mail unlike that of the standard scenarios, so that tuning for the one shows up in the other.
import assert from 'node:assert/strict'
import { type Mail, type Read, range, seededRandom } from './black-box.mjs'
import { encoderFor, TRANSFER_ENCODINGS } from './charsets.ts'
import { checkRead, codeOf, cycle, subjectOf } from './delivery.ts'

/** How a code is announced, then words to make prose of. */
const LANGUAGES = {
  English: [
    'Your verification code is',
    'the parcel left our depot on Tuesday and should reach harbour road before noon unless weather delays it',
  ],
  French: [
    'Votre code de vérification est',
    'le colis a quitté notre dépôt à Orléans et sera livré très bientôt près de chez vous reçu été',
  ],
  Russian: [
    'Ваш код подтверждения:',
    'посылка покинула наш склад во вторник и прибудет до полудня если погода не задержит доставку заказа',
  ],
  Japanese: [
    '認証コード:',
    'お荷物は 火曜日に 倉庫を 出発し 正午までに 到着する 予定です 天候により 遅れる 場合が あります',
  ],
  Chinese: [
    '您的验证码是',
    '包裹 已于 星期二 离开 仓库 预计 中午 之前 送达 如遇 天气 原因 可能 延迟 请查收 发票',
  ],
  Arabic: [
    'رمز التحقق الخاص بك هو',
    'غادر الطرد مستودعنا يوم الثلاثاء وسيصل قبل الظهر ما لم يؤخره الطقس شكرا لطلبك 📦',
  ],
} as const

type Layout = (opening: string, line: () => string, lines: number) => string[]

const plain: Layout = (opening, line, lines) => [opening, '', ...range(lines).map(line)]

const paragraphs: Layout = (opening, line, lines) => [
  `<html><body><div dir="auto">${opening}</div>`,
  ...range(lines).map(
    (n) => `<div><span>${line()}</span>&nbsp;<a href='https://post.example/t/${n}'>&raquo;</a><br></div>`,
  ),
  '</body></html>',
]

const styled: Layout = (opening, line, lines) => [
  '<!DOCTYPE html><html><head><style>',
  ...range(lines).map(
    (n) =>
      `@media (max-width:${320 + n}px){td.c${n}>a:hover{margin:${n % 9}px!important;color:#a${n % 10}f}}`,
  ),
  `</style></head><body><!--[if mso]><table><tr><td><![endif]--><p class=c1>${opening}</p>`,
  ...range(lines >> 2).map(
    (n) => `<table class="c${n}"><tr><td><img src="https://post.example/${n}.png" alt="">${line()}</table>`,
  ),
  '</body></html>',
]

const replyChain: Layout = (opening, line, lines) => [
  opening,
  '',
  ...range(lines).map((n) => {
    const marks = '>'.repeat(Math.floor(n / 10))
    return n % 10 === 0
      ? `${marks}On Mon, 2 Mar 2026, Depot <depot@post.example> wrote:`
      : `${marks}> ${line()}`
  }),
]

interface Kind {
  name: string
  language: keyof typeof LANGUAGES
  charset: string
  encoding: keyof typeof TRANSFER_ENCODINGS
  layout: Layout
  lines: number
}

export const KINDS: Kind[] = [
  { name: 'plain text', language: 'English', charset: 'utf-8', encoding: '8bit', layout: plain, lines: 20 },
  {
    name: 'French in ISO-8859-15',
    language: 'French',
    charset: 'iso-8859-15',
    encoding: 'quoted-printable',
    layout: paragraphs,
    lines: 80,
  },
  {
    name: 'Russian in KOI8-R',
    language: 'Russian',
    charset: 'koi8-r',
    encoding: '8bit',
    layout: plain,
    lines: 100,
  },
  {
    name: 'Japanese in Shift_JIS',
    language: 'Japanese',
    charset: 'shift_jis',
    encoding: 'base64',
    layout: plain,
    lines: 100,
  },
  {
    name: 'Chinese HTML in GBK',
    language: 'Chinese',
    charset: 'gbk',
    encoding: 'base64',
    layout: paragraphs,
    lines: 150,
  },
  {
    name: 'Arabic HTML in UTF-8',
    language: 'Arabic',
    charset: 'utf-8',
    encoding: 'quoted-printable',
    layout: paragraphs,
    lines: 100,
  },
  {
    name: 'a large style sheet',
    language: 'English',
    charset: 'utf-8',
    encoding: 'base64',
    layout: styled,
    lines: 500,
  },
  {
    name: 'a chain of 40 replies',
    language: 'English',
    charset: 'utf-8',
    encoding: '8bit',
    layout: replyChain,
    lines: 400,
  },
]

export interface VariedMail {
  make(to: string, serial: number): Mail
  /** Also that the text was decoded from its charset. */
  check(got: Read, serial: number): void
}

/** The kinds take turns. No two bodies are alike, and every run makes the same ones. */
export function variedMail(kinds: Kind[] = KINDS): VariedMail {
  const random = seededRandom(3)
  const encoders = kinds.map(({ charset }) => encoderFor(charset))
  return {
    make(to, serial) {
      const { language, charset, encoding, layout, lines } = cycle(kinds, serial)
      const [announcement, prose] = LANGUAGES[language]
      const words = prose.split(' ')
      const line = (): string =>
        range(9)
          .map(() => cycle(words, Math.floor(random() * words.length)))
          .join(' ')
      const [code, encode] = [codeOf(serial), cycle(encoders, serial)]
      const body = layout(`${announcement} ${code}`, line, lines).join('\r\n')
      const references = range(40).map((n) => `<${serial}.${n}@post.example>`)
      const headers = [
        `From: =?${charset}?B?${encode(cycle(words, 1)).toString('base64')}?= <depot@post.example>`,
        `To: ${to}`,
        `Subject: ${subjectOf(serial)}`,
        `Date: ${new Date().toUTCString()}`,
        `Message-ID: <${serial}.${to}>`,
        ...(layout === replyChain ? [`References: ${references.join('\r\n ')}`] : []),
        'MIME-Version: 1.0',
        `Content-Type: text/${body.startsWith('<') ? 'html' : 'plain'}; charset=${charset}`,
        `Content-Transfer-Encoding: ${encoding}`,
      ]
      const parts = [`${headers.join('\r\n')}\r\n\r\n`, TRANSFER_ENCODINGS[encoding](encode(body)), '\r\n']
      return { to, subject: subjectOf(serial), code, parts }
    },
    check(got, serial) {
      const { name, language } = cycle(kinds, serial)
      assert.ok(got.text.includes(LANGUAGES[language][0]), `${name} reads as ${got.text.slice(0, 60)}`)
      checkRead(got, serial)
    },
  }
}
