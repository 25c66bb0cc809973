import { startSmtpPeer } from '@openagentemail/testkit/peers/smtp-peer'
import { afterAll, beforeAll, expect, vi } from 'vitest'
import { useCore } from './open-test-core.ts'

export const ANA = 'ana@customer.example'
export const soon = (look) => vi.waitFor(look, { timeout: 30_000, interval: 50 })
export const inbox = async ({ api, address }) => (await api.listMessages({ address })).messages
export const send = ({ api, address }, input) =>
  api.sendMessage({
    from: address,
    text: 'Hello.',
    ...(!input?.original && { to: ANA, subject: 'Hi' }),
    ...input,
  })

/** A test core whose outside mail goes to a local SMTP server. */
export function useCoreWithRelay(engine, more = {}) {
  const settings = { SMTP_HOST: '127.0.0.1', ...more }
  let relay
  beforeAll(async () => {
    relay = await startSmtpPeer()
    settings.SMTP_PORT = relay.port
  })
  afterAll(() => relay?.[Symbol.asyncDispose]())
  const world = useCore(engine, settings)
  const copies = ({ messageId }) =>
    relay.accepted.filter(
      ({ raw }) => raw.includes(`Message-ID: ${messageId}`) || raw.includes(`Message-ID:\r\n ${messageId}`),
    )
  return Object.assign(world, {
    /** The one copy that the relay got. */
    async relayed(result) {
      await soon(() => expect(copies(result)).toHaveLength(1))
      return copies(result)[0]
    },
    inADay: () => new Date(world.now().getTime() + 86_400_000).toISOString(),
    /** Jobs look at the clock when they start. */
    async nextDay() {
      world.advance(86_401)
      await world.restart()
    },
  })
}
