import { test } from 'vitest'
import { replyTextOf } from './reply-text.ts'

const line = 'Thanks for your weekly account update about the product launch and notes.\n'
const row = `<tr><td style="padding:12px 24px;font-family:Helvetica,Arial,sans-serif">${line}</td></tr>`
const text = line.repeat(14)
const html = `<table>${row.repeat(160)}</table>`
const quote = `On Mon, Jan 4, 2027 at 9:14 AM Support <help@shop.example> wrote:\n${`> ${line}`.repeat(50)}`

test('the text of a reply', async ({ bench }) => {
  await bench('1 KB with no quote, beside 25 KB of HTML', () => void replyTextOf({ text, html })).run()
  await bench('1 KB above a quote of 4 KB', () => void replyTextOf({ text: `${text}\n${quote}`, html })).run()
})
