// Each message is read once, in random order, after a restart. The system's file cache stays as it is.
import { percentile, range, seededRandom, spread } from './black-box.mjs'
import { compare } from './comparison.ts'
import { createInboxes, cycle, deliverAll, HTTP_LANES } from './delivery.ts'
import { listStored, shuffled, timedRead } from './stored.ts'
import { type Suite, scaled } from './suite.ts'
import { median, perSecond, timed } from './timing.ts'
import { variedMail } from './varied-mail.ts'

const MAILS_PER_INBOX = 100

export const coldReads: Suite = (options) => {
  const count = scaled(options, 4000, 16)
  return compare(
    `Reads of ${count} varied mails, each once, after a restart`,
    options,
    async (target, figures) => {
      const { make, check } = variedMail()
      const inboxes = await createInboxes(target, Math.ceil(count / MAILS_PER_INBOX))
      const mails = range(count).map((n) => make(cycle(inboxes, n).address, n))
      figures['ingest, mails/s'] = await deliverAll(target.smtp, count, (n) => cycle(mails, n))
      const together = shuffled(await listStored(target, inboxes, count), seededRandom(4))
      const alone = together.splice(0, count >> 2)
      figures['peak memory before the restart, MB'] = target.megabytes('VmHWM')
      await target.stop()
      await target.start()

      const samples: number[] = []
      for (const one of alone) samples.push(await timedRead(target, one, check))
      figures['one connection, p50 ms'] = median(samples)
      figures['one connection, p99 ms'] = percentile(samples, 0.99)
      const elapsed = await timed(() =>
        spread({ lanes: HTTP_LANES, count: together.length }, (n) =>
          timedRead(target, cycle(together, n), check),
        ),
      )
      figures[`${HTTP_LANES} connections, reads/s`] = perSecond(together.length, elapsed)
    },
  )
}
