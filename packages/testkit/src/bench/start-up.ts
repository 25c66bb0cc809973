// From launch to the first right answer. A port is tried every 20 ms, which limits the precision.
import assert from 'node:assert/strict'
import { connectStdio } from '../interfaces.ts'
import { ADMIN_KEY } from '../server.ts'
import { type Engine, embedded, emptyFolder } from '../storage.ts'
import { compare } from './comparison.ts'
import { deliver, smallMail } from './delivery.ts'
import { listStored } from './stored.ts'
import { type Suite, scaled } from './suite.ts'
import { checked, median, medianOf, timed } from './timing.ts'

/** Tests begin with a copy of an embedded database, but a user's first start has to create it. */
function unprepared(engine: Engine): Engine {
  return engine === embedded ? { ...engine, create: emptyFolder } : engine
}

export const startUp: Suite = (options) => {
  const count = scaled(options, 5)
  return compare(
    'Start-up',
    { ...options, engines: options.engines.map(unprepared) },
    async (target, figures) => {
      const inbox = await target.driver.createIdentity('first')
      await listStored(target, [inbox], 0)
      figures['first start, ms'] = performance.now() - target.launched
      figures['peak memory of the first start, MB'] = target.megabytes('VmHWM')
      await deliver(target.smtp, smallMail(inbox.address, 0))

      const starts: number[] = []
      while (starts.length < count) {
        await target.stop()
        starts.push(await timed(() => target.start().then(() => listStored(target, [inbox], 1))))
      }
      figures['later start, p50 ms'] = median(starts)

      if (target.kind !== 'oae') return
      figures['stdio bin, until its tools are listed, p50 ms'] = await medianOf({ count, seconds: 5 }, () =>
        checked(
          () => connectStdio(target.url, ADMIN_KEY),
          async (connected) => {
            await using agent = connected
            assert.match(JSON.stringify(await agent.call('mail_list_identities')), /first@/)
          },
        ),
      )
    },
  )
}
