// Many waits parked at once, each on its own connection and identity. Mailpit has none.
import { setTimeout as sleep } from 'node:timers/promises'
import type { Driver, Inbox } from './black-box.mjs'
import { compare } from './comparison.ts'
import { checkRead, createInboxes, cycle, deliverAll, smallMail, subjectOf } from './delivery.ts'
import { type Suite, scaled } from './suite.ts'
import { pending, perSecond, timed } from './timing.ts'

const BATCH = 100
const ATTEMPTS = 4

/** Waits again after a timeout, as an agent does, and gives the number of times it had to. */
async function awaitCode(driver: Driver, inbox: Inbox, serial: number): Promise<number> {
  for (let renewals = 0; ; renewals++) {
    try {
      checkRead(await driver.wait(inbox, subjectOf(serial)), serial)
      return renewals
    } catch (error) {
      if ((error as { status?: number }).status !== 408 || renewals === ATTEMPTS) throw error
    }
  }
}

export const waits: Suite = (options) => {
  const count = scaled(options, 10_000, 10)
  return compare(`${count} parked waits`, { ...options, mailpit: false }, async (target, figures) => {
    const inboxes = await createInboxes(target, count)
    figures['memory before, MB'] = target.megabytes('VmRSS')
    const parked: Array<Promise<number>> = []
    for (const [serial, inbox] of inboxes.entries()) {
      parked.push(pending(awaitCode(target.driver, inbox, serial)))
      // A request behind each batch keeps the pace to the server's, and so within its listener's backlog.
      if (serial % BATCH === BATCH - 1) await sleep(25).then(() => target.driver.list(inbox, 1))
    }
    await sleep(scaled(options, 3000, 200))
    figures['memory while parked, MB'] = target.megabytes('VmRSS')

    const woken = pending(Promise.all(parked))
    const elapsed = await timed(() =>
      deliverAll(target.smtp, count, (n) => smallMail(cycle(inboxes, n).address, n)).then(() => woken),
    )
    figures['woken with the right code'] = (await woken).length
    figures['renewed after a timeout'] = (await woken).filter(Boolean).length
    figures['delivered and woken, waits/s'] = perSecond(count, elapsed)
  })
}
