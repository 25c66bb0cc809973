import { createRelay, type Relay, type SendResult, signDkim } from '@openagentemail/net/smtp'
import { domainOf } from '@openagentemail/tool-schema'
import { and, eq, not, sql } from 'drizzle-orm'
import type { Context } from '../context.ts'
import type { Queue } from '../jobs/jobs.ts'
import type { Contents } from '../messages/contents.ts'
import { countOne } from '../overview/figures.ts'
import { dkimKey } from './dkim.ts'
import { updateFates } from './fates.ts'
import { relayOptions } from './settings.ts'
import { type Recipient, type SendRow, sends } from './tables.ts'

const FIRST_RETRY_MS = 1000
const LONGEST_RETRY_MS = 15 * 60_000
// RFC 5321 §4.5.4.1 asks for four to five days.
const GIVE_UP_AFTER_MS = 4 * 86_400_000
const CUT_OFF = 'The server stopped while the relay was taking the mail. It was not sent again.'

export interface RelayJob {
  /** Takes a send's id. */
  queue: Queue<string>
  close(): Promise<void>
}

function isQueued({ status }: Recipient): boolean {
  return status === 'queued'
}

export function createRelayJob(context: Context, contents: Contents): RelayJob {
  const { db, settings, log, now } = context
  const options = relayOptions(settings)
  const relay = options && createRelay(options)

  /** Only from the state that this attempt read, so a worker that has lost its lease cannot send a second copy. */
  async function markHandingOver({ id, recipients }: SendRow): Promise<void> {
    const marked = await db.orm
      .update(sends)
      .set({ handingOver: true })
      .where(
        and(
          eq(sends.id, id),
          not(sends.handingOver),
          sql`${sends.recipients}::text = ${JSON.stringify(recipients)}`,
        ),
      )
      .returning({ id: sends.id })
    if (marked.length === 0) throw new Error(`${id} changed while it was being relayed.`)
  }

  async function transmit(relay: Relay, send: SendRow): Promise<SendResult> {
    const raw = await signDkim(
      await contents.raw(send.contentId),
      await dkimKey(context, domainOf(send.from)),
    )
    const to = send.recipients.filter(isQueued).map(({ address }) => address)
    const result = await relay.send({ from: send.from, to, raw }, { onData: () => markHandingOver(send) })
    if (result.error)
      log.warn({ id: send.id, reason: result.error.message }, 'The relay did not take a mail.')
    return result
  }

  /** What to make of each recipient that is still queued. */
  async function attempt(send: SendRow): Promise<(recipient: Recipient) => Partial<Recipient>> {
    if (send.handingOver) return () => ({ status: 'unknown', response: CUT_OFF })
    const retryStatus = now().getTime() - send.sentAt.getTime() < GIVE_UP_AFTER_MS ? 'queued' : 'failed'
    if (!relay) return () => ({ status: retryStatus, response: 'No relay is set (SMTP_HOST).' })
    const { recipients } = await transmit(relay, send)
    return ({ address }) => {
      const { outcome = 'deferred', response } = recipients.find((tried) => tried.address === address) ?? {}
      return { status: outcome === 'deferred' ? retryStatus : outcome, response }
    }
  }

  const queue = context.jobs.define<string>('relay', {
    concurrency: settings.SMTP_CONNECTIONS,
    async run({ payload: id, attempt: attempts }) {
      const [send] = await db.orm.select().from(sends).where(eq(sends.id, id))
      if (!send?.recipients.some(isQueued)) return null
      const fateOf = await attempt(send)
      const settle = (recipient: Recipient): Recipient =>
        isQueued(recipient) ? { ...recipient, ...fateOf(recipient) } : recipient
      const recipients = await updateFates(context, id, settle, { handingOver: false })
      for (const tried of send.recipients.filter(isQueued))
        countOne(context.tally.relayed, settle(tried).status)
      if (!recipients.some(isQueued)) return null
      return new Date(now().getTime() + Math.min(FIRST_RETRY_MS * 2 ** (attempts - 1), LONGEST_RETRY_MS))
    },
  })

  // Not awaited: jobs have had their time by now, and a silent relay could hold this for minutes.
  return { queue, close: async () => void relay?.close() }
}
