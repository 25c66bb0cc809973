// Many inboxes with one mail each, visited at random. Mailpit has no identities: it searches by recipient.
import assert from 'node:assert/strict'
import { range, seededRandom } from './black-box.mjs'
import { compare } from './comparison.ts'
import { checkRead, createInboxes, cycle, deliver, deliverAll, smallMail, subjectOf } from './delivery.ts'
import { shuffled } from './stored.ts'
import { type Suite, scaled } from './suite.ts'
import { checked, medianOf, perSecond } from './timing.ts'

export const identities: Suite = (options) => {
  const count = scaled(options, 10_000, 10)
  const limits = { count: scaled(options, 1000, 3), seconds: 3 }
  return compare(`${count} identities`, options, async (target, figures) => {
    const { driver, smtp } = target
    const started = performance.now()
    const inboxes = await createInboxes(target, count)
    if (target.kind === 'oae') figures['create, identities/s'] = perSecond(count, performance.now() - started)
    figures['a mail to each, mails/s'] = await deliverAll(smtp, count, (n) =>
      smallMail(cycle(inboxes, n).address, n),
    )

    const order = shuffled(range(count), seededRandom(6))
    let visits = 0
    figures['list one inbox, p50 ms'] = await medianOf(limits, () => {
      const n = cycle(order, visits++)
      return checked(
        () => driver.list(cycle(inboxes, n), 50),
        (bytes) =>
          assert.deepEqual(
            driver.parseList(bytes).map(({ subject }) => subject),
            [subjectOf(n)],
          ),
      )
    })

    let serial = count
    figures['one more sign-up, p50 ms'] = await medianOf(limits, () =>
      checked(
        async () => {
          const inbox = await driver.createIdentity(`inbox-${++serial}`)
          await deliver(smtp, smallMail(inbox.address, serial))
          return driver.wait(inbox, subjectOf(serial))
        },
        (got) => checkRead(got, serial),
      ),
    )
  })
}
