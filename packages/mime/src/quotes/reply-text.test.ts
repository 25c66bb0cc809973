import * as fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { describeBodies } from '../parse/bodies.ts'
import { replyTextOf } from './reply-text.ts'

// All mail here is model-written, in the form that each program gives it.
const WHO = 'Support <help@shop.example>'
const GMAIL = `On Mon, Jan 4, 2027 at 9:14\u202fAM ${WHO} wrote:`
const YAHOO = `On Monday, January 4, 2027 at 09:14:03 AM GMT+1, ${WHO} wrote:`
const OUTLOOK = `From: ${WHO}\nSent: Monday, January 4, 2027 9:14 AM\nTo: Buyer\nSubject: Order`
const ATTRIBUTIONS = [
  GMAIL,
  'On Mon, Jan 4, 2027 at 9:14 AM Example Shop Customer Support <\nhelp@shop.example> wrote:',
  `On Mon, Jan 4, 2027 at 9:14 AM Example Shop ${WHO}\nwrote:`,
  'On 1/4/27 09:14, Support wrote:',
  'Support wrote:',
  `Am Mo., 4. Jan. 2027 um 09:14 Uhr schrieb Example Shop Kundendienst <\nhelp@shop.example>:`,
  `${WHO} schrieb am Mo., 4. Jan. 2027, 09:14:`,
  'Am 04.01.27 um 09:14 schrieb Support:',
  `Le lun. 4 janv. 2027 à 09:14, Example Shop ${WHO} a\nécrit\xa0:`,
  'Le 04/01/2027 à 09:14, Support a écrit :',
  `El lun, 4 ene 2027 a las 9:14, Support (<help@shop.example>) escribió:`,
  `Em seg., 4 de jan. de 2027 às 09:14, ${WHO} escreveu:`,
  `Il giorno lun 4 gen 2027 alle ore 09:14 ${WHO} ha scritto:`,
  `Op ma 4 jan 2027 om 09:14 schreef ${WHO}:`,
  `Den mån 4 jan. 2027 kl 09:14 skrev ${WHO}:`,
  `pon., 4 sty 2027 o 09:14 ${WHO} napisał(a):`,
  `пн, 4 янв. 2027 г. в 09:14, ${WHO}:`,
  '04.01.2027 09:14, Support пишет:',
  `${WHO}, 4 Oca 2027 Pzt, 09:14 tarihinde şunu yazdı:`,
  `${WHO} 于2027年1月4日周一 09:14写道：`,
  `在 2027年1月4日，09:14，${WHO} 写道：`,
  `2027年1月4日(月) 9:14 ${WHO}:`,
  `2027/01/04 9:14、${WHO}のメール:`,
  `2027년 1월 4일 (월) 오전 9:14, ${WHO}님이 작성:`,
  `\u200fفي الاثنين، 4 يناير 2027 في 9:14 ص، كتب ${WHO}:\u200f`,
]
const HEADINGS = [
  OUTLOOK,
  `________________________________\n${OUTLOOK}`,
  `-----Original Message-----\n${OUTLOOK}`,
  '*From:* Support\n*Sent:* 04 January 2027 09:14\n*To:* Buyer;\nBilling\n*Subject:* Order',
  `Von: ${WHO}\nGesendet: Montag, 4. Januar 2027 09:14\nAn: Einkauf\nBetreff: Auftrag`,
  `De\xa0: ${WHO}\nEnvoyé\xa0: lundi 4 janvier 2027 09:14\nÀ\xa0: Achats\nObjet\xa0: Commande`,
  `De: ${WHO}\nEnviado el: lunes, 4 de enero de 2027 9:14\nPara: Compras\nAsunto: Pedido`,
  `От: ${WHO}\nОтправлено: 4 января 2027 г. 9:14\nКому: Закупки\nТема: Заказ`,
  `发件人: ${WHO}\n发送时间: 2027年1月4日 9:14\n收件人: 采购\n主题: 订单`,
  `差出人: ${WHO}\n送信日時: 2027年1月4日 9:14\n宛先: 購買\n件名: 注文`,
  `---------- Forwarded message ---------\nFrom: ${WHO}`,
  `Begin forwarded message:\n\nFrom: ${WHO}`,
  `    ${YAHOO}  `,
]

const reply = (text) => replyTextOf({ text })
const htmlReply = (html) => replyTextOf({ html, text: describeBodies({ subject: '', from: '', html }).text })

describe.each(ATTRIBUTIONS)('%s', (attribution) => {
  test('goes with its quote, below or above the answer', () => {
    expect(reply(`Yes, please.\n\n${attribution}\n\n> Ship it?\n>\n`)).toBe('Yes, please.')
    expect(reply(`Yes, please.\r\n${attribution}\r\n> Ship it?`)).toBe('Yes, please.')
    expect(reply(`${attribution}\n> Ship it?\n\nYes, please.`)).toBe('Yes, please.')
  })

  test('goes when it is inside the quote, and inline answers stay', () => {
    const inside = attribution.replace(/^/gm, '> ')
    expect(reply(`Hello\n${inside}\n>\n> Size?\nLarge\n> Colour?\n\nGreen`)).toBe('Hello\n\nLarge\n\nGreen')
  })
})

describe.each(HEADINGS)('%s', (heading) => {
  const earlier = `${heading}\n\nShip it?`

  test('goes with all below it', () => expect(reply(`Yes.\n\n${earlier}`)).toBe('Yes.'))

  test('stays when nothing else was written', () => {
    expect(reply(`\nSent from my iPhone\n\n${earlier}`)).toBe(earlier)
  })

  test('stays when the writer points to answers in it', () => {
    expect(reply(`My answers are in red.\n\n${earlier} Yes.`)).toContain('Ship it? Yes.')
  })
})

test('answers stay below a heading whose mail is prefixed', () => {
  expect(reply(`Hello\n\n-----Original Message-----\n${OUTLOOK}\n\n> Size?\nLarge`)).toBe('Hello\n\nLarge')
})

test.each([
  'Sent from my iPhone',
  'Sent from my Samsung Galaxy smartphone.',
  'Get Outlook for iOS<https://links.example/app>',
  'Sent from Yahoo Mail for iPhone [https://links.example/app]',
  'Sent from Mail for Windows 10',
  'Von meinem iPad gesendet',
  'Envoyé de mon iPhone',
  'iPhoneから送信',
  '发自我的iPhone',
  '-- \nPurchasing\nExample Works',
])('the signature %j goes', (signature) => {
  expect(reply(`Yes.\n\n${signature}`)).toBe('Yes.')
  expect(reply(`Yes.\n\n${signature}\n\n${GMAIL}\n> Ship it?\n\nToday.`)).toBe('Yes.\n\nToday.')
})

test('a postscript below the signature stays', () => {
  expect(reply('Yes.\n\n-- \nPurchasing\n\nP.S. Use gate 4.')).toBe('Yes.\n\nP.S. Use gate 4.')
})

test.each([
  'On Monday the landlord wrote:\nthe rent is going up.\n\nIs that allowed?',
  `Look at this.\n${GMAIL}\nWe will refund you.\n\nBut no refund came.`,
  'On 4 March 2027, my lawyer wrote:\n> Do not sign.',
  'He wrote:\n> Do not sign.',
  'Run this:\n\n> npm test',
  'I typed\n> npm test\nand it hung.',
  'We need\n\n>= 5 units',
  'Hello\n\n>From here on it is easy.',
  'Please book\n\nFrom: Oslo\nTo: Bergen\nDate: 4 January 2027 09:14\n\nThanks',
  'MEMO\n\nFrom: Facilities\nDate: 4 January 2027\nSubject: Parking\n\nThe lot is closed.',
  `The bounce says:\n\n${OUTLOOK}\n\nCan you look?`,
  'Your form was sent.\n\nOriginal message:\nPlease call back.',
  'Two things\n--\nThe second matters more.',
  'Sent from my phone because the laptop broke',
  'Sent from my iPhone',
  `Notes\n-- \n${'One more point.\n'.repeat(20)}End`,
  '    indented()\nnext()',
  `${GMAIL}\n> Ship it?`,
])('%j stays whole', (text) => expect(reply(text)).toBe(text))

test.each(['Yes, do.', 'Take 5.', '12'])('%j on the line of an attribution stays', (words) => {
  expect(reply(`${words} ${GMAIL}\n> Ship it?`)).toBe(`${words} ${GMAIL}`)
})

test('a text past the limit comes back whole', () => {
  const text = `Yes.\n\n${GMAIL}\n${'> Ship it?\n'.repeat(50_000)}`
  expect(reply(text) === text).toBe(true)
  expect(reply(text.slice(0, 499_000))).toBe('Yes.')
})

describe('mail with only HTML', () => {
  const gmail = GMAIL.replace('<', '&lt;')
  const earlier = 'Ship <a href="https://shop.example/Yes">it</a>?<ul><li>Yes</li></ul>'

  test.each([
    `<div>Yes</div><div class="gmail_quote"><div class="gmail_attr">${gmail}<br></div><blockquote class="gmail_quote">${earlier}</blockquote></div>`,
    `Yes<div>Sent from my iPhone</div><blockquote type="cite">${gmail}</blockquote><blockquote type="cite">${earlier}</blockquote>`,
    `<div class="moz-cite-prefix">On 1/4/27 09:14, Support wrote:</div><BLOCKQUOTE TYPE=cite>${earlier}</BLOCKQUOTE><p>Yes</p><pre class="moz-signature">-- \nPurchasing</pre>`,
    `<div>Yes</div><div class="ydp1yahoo_quoted"><div>${YAHOO.replace('<', '&lt;')}</div><div>${earlier}</div></div>`,
    `<div>Yes</div><hr><div id="divRplyFwdMsg">${OUTLOOK.replace('<', '&lt;').replaceAll('\n', '<br>')}</div><p>${earlier}</p>`,
  ])('%s', (html) => expect(htmlReply(html)).toBe('Yes'))

  test('inline answers and the indents of the writer stay', () => {
    const quote = (text) => `<blockquote class="gmail_quote">${text}</blockquote>`
    const html = `<div class="gmail_quote">${gmail}${quote('Size?')}Large${quote('Colour?')}<blockquote>Green</blockquote></div>`
    expect(htmlReply(html)).toBe('Large\n\nGreen')
  })

  test('HTML that says something else, or is too deep to read, takes nothing away', () => {
    const html = '<blockquote type="cite">Yes, or so it seemed</blockquote>'
    expect(replyTextOf({ text: 'Hello\nYes, today', html })).toBe('Hello\nYes, today')
    expect(replyTextOf({ text: 'Hello', html: html + '<div>'.repeat(6000) })).toBe('Hello')
  })
})

test('answers survive in order wherever they stand, and nothing else does', async () => {
  const words = ['On', 'Monday', 'we', 'wrote', 'From', '2027', '9:14', 'help@shop.example', 'sent', '注文']
  const answer = fc
    .array(fc.constantFrom(...words), { minLength: 1 })
    .map((some) => `${some.join(' ')} done.`)
  const turns = fc.array(answer, { minLength: 1 })
  const property = fc.property(
    answer,
    fc.constantFrom(...ATTRIBUTIONS),
    turns,
    (top, attribution, answers) => {
      const inline = answers.map((text) => `> Question?\n${text}\n`).join('')
      expect(reply(`${top}\n${attribution}\n${inline}`)).toBe([top, ...answers].join('\n\n'))
    },
  )
  await fc.assert(property, { seed: 7, numRuns: 500 })
})

test('any mix of markers gives lines of the mail, in order, and never nothing', async () => {
  const line = fc.oneof(fc.string(), fc.constantFrom(...ATTRIBUTIONS, ...HEADINGS, '', '> q', '-- '))
  const property = fc.property(fc.array(line, { maxLength: 30 }), (pieces) => {
    const text = pieces.join('\n')
    const result = reply(text)
    expect(result === '').toBe(text.trim() === '')
    let position = 0
    for (const kept of result.split('\n')) {
      const found = text.indexOf(kept, position)
      expect(found).toBeGreaterThanOrEqual(0)
      position = found + kept.length
    }
  })
  await fc.assert(property, { seed: 7, numRuns: 1000 })
})
