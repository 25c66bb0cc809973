// Ingest of each kind of varied mail, and the first read of each message.
import { range } from './black-box.mjs'
import { compare } from './comparison.ts'
import { createInboxes, cycle, deliverAll } from './delivery.ts'
import { listStored, MAX_PAGE, timedRead } from './stored.ts'
import { chosen, type Suite, scaled } from './suite.ts'
import { median } from './timing.ts'
import { KINDS, variedMail } from './varied-mail.ts'

export const varied: Suite = (options) => {
  const count = scaled(options, 400, 2)
  const kinds = chosen(options, KINDS, ({ name }) => name)
  return compare(`Varied mail, ${count} of each kind`, options, async (target, figures) => {
    async function measure(prefix: string, { make, check } = variedMail()): Promise<[number, number]> {
      const inboxes = await createInboxes(target, Math.ceil(count / MAX_PAGE), prefix)
      const mails = range(count).map((n) => make(cycle(inboxes, n).address, n))
      const rate = await deliverAll(target.smtp, count, (n) => cycle(mails, n))
      const reads: number[] = []
      for (const one of await listStored(target, inboxes, count))
        reads.push(await timedRead(target, one, check))
      return [rate, median(reads)]
    }

    await measure('warm-up')
    for (const [index, kind] of kinds.entries()) {
      const [rate, readMs] = await measure(`kind${index}`, variedMail([kind]))
      figures[`${kind.name}: ingest, mails/s`] = rate
      figures[`${kind.name}: first read, p50 ms`] = readMs
    }
  })
}
