import { test } from 'vitest'
import { visibleHtml } from '../html/visible-html.ts'
import { visibleText } from '../text/visible-text.ts'
import { findOtp } from './find-otp.ts'

const prose = 'thanks for your weekly account update about the product launch and more notes from the team '
const section = `<tr><td style="padding:12px 24px;font-family:Helvetica,Arial,sans-serif;color:#333">
<h2>Weekly design review notes.</h2><p>${prose.repeat(3)}.</p>
<a href="https://shop.example/summary?utm_source=mail">summary</a></td></tr>`
const mail = {
  subject: 'Verify your email',
  from: 'Example Shop <noreply@shop.example>',
  bodies: [
    visibleHtml(`<p>Your verification code is <b>305118</b></p><table>${section.repeat(55)}</table>`),
    visibleText(`Your verification code is 305118. ${prose.repeat(9)}`),
  ],
}

test('finding a code', async ({ bench }) => {
  await bench('in 25 KB of HTML with 55 links', () => void findOtp(mail)).run({ warmupTime: 500, time: 2000 })
})
