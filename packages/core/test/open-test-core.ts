import { rawMail } from '@openagentemail/testkit/mail'
import { afterAll, beforeAll } from 'vitest'
import { openCore } from '../src/index.ts'

/** A core for the tests of one suite, on the given engine, with a clock that tests can move on. */
export function useCore(engine, settings = {}) {
  let offsetMs = 0
  const world = {
    storage: undefined,
    core: undefined,
    now: () => new Date(Date.now() + offsetMs),
    advance(seconds) {
      offsetMs += seconds * 1000
    },
    open: (more = {}) =>
      openCore({ settings: { ...world.storage.settings, ...settings, ...more }, now: world.now }),
    async restart(more) {
      await world.core.close()
      world.core = await world.open(more)
    },
    /** A new identity, with the operations as its own token gets them. */
    async identity(input = {}, creator = world.core.admin) {
      const { address, token } = await creator.createIdentity(input)
      return { address, token, api: world.core.as(await world.core.authenticate(token)) }
    },
    async deliver(address, fields = {}, envelope = {}) {
      const raw = Buffer.isBuffer(fields) ? fields : rawMail({ to: address, ...fields })
      const [id] = await world.core.receive({ raw, recipients: [address].flat(), ...envelope })
      return id
    },
  }
  beforeAll(async () => {
    world.storage = await engine.create()
    world.core = await world.open()
  })
  afterAll(async () => {
    await world.core?.close()
    await world.storage?.[Symbol.asyncDispose]()
  })
  return world
}
