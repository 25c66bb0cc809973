// A new SMTP connection for each mail, as most senders make.
import { spread } from './black-box.mjs'
import { compare } from './comparison.ts'
import { createInboxes, cycle, deliver, SMTP_LANES, smallMail } from './delivery.ts'
import { listStored, MAX_PAGE } from './stored.ts'
import { type Suite, scaled } from './suite.ts'
import { medianOf, perSecond, timed } from './timing.ts'

export const connections: Suite = (options) => {
  const count = scaled(options, 3000, SMTP_LANES)
  return compare('A new SMTP connection for each small mail', options, async (target, figures) => {
    const inboxes = await createInboxes(target, Math.ceil((2 * count) / MAX_PAGE))
    let sent = 0
    const send = (): Promise<void> => deliver(target.smtp, smallMail(cycle(inboxes, sent).address, sent++))
    figures['one sender, p50 ms'] = await medianOf({ count: count >> 2, seconds: 3 }, () => timed(send))
    const before = sent
    const elapsed = await timed(() => spread({ lanes: SMTP_LANES, count, seconds: 8 }, send))
    await listStored(target, inboxes, sent)
    figures[`${SMTP_LANES} senders, mails/s`] = perSecond(sent - before, elapsed)
  })
}
