import { ApiError } from '@openagentemail/tool-schema'
import { eq } from 'drizzle-orm'
import type { Context } from '../context.ts'
import type { IdentityDirectory } from '../identities/directory.ts'
import type { StoredMail } from '../messages/delivery.ts'
import { messages } from '../messages/tables.ts'
import type { MailNotices } from './mail-notices.ts'
import type { Notice } from './notice.ts'
import type { Ntfy } from './ntfy.ts'
import { oldestKept, storedNotices } from './store.ts'
import { notifications } from './tables.ts'

const FIRST_RETRY_MS = 1000
const LONGEST_RETRY_MS = 300_000
/** ntfy will never take this message. After any other refusal, the owner can still mend the set-up. */
const FINAL_STATUSES: unknown[] = [400, 413]

/** Queues a stored notification for ntfy. Call it in the transaction that stores it. */
export type Push = (position: number) => Promise<void>

export function createPushes(
  context: Context,
  ntfy: Ntfy,
  directory: IdentityDirectory,
  mailNotices: MailNotices,
): Push {
  const { db, jobs, hooks, settings, log, now } = context

  async function noticeAt(position: number): Promise<Notice | undefined> {
    const [stored] = await storedNotices(context, eq(notifications.position, position), 1)
    return stored ?? (await mailNotices(eq(messages.position, position), 1))[0]
  }

  async function topicOf({ recipientId, level }: Notice): Promise<string | undefined> {
    if (recipientId === null) return level === 'low' ? ntfy.topics.userLow : ntfy.topics.userAlerts
    return ntfy.agentTopic?.(await directory.details({ id: recipientId }))
  }

  // Two lanes, so that a flood of mail does not hold up what an agent sent.
  const queue = jobs.define<number>('ntfy', {
    concurrency: 2,
    perLane: 1,
    async run({ payload: position, attempt }) {
      const notice = await noticeAt(position)
      const topic = notice && (await topicOf(notice))
      if (!notice || !topic || notice.createdAt < oldestKept(context)) return null
      try {
        await ntfy.publish(topic, notice)
        return null
      } catch (error) {
        if (!(error instanceof ApiError)) throw error
        const final = FINAL_STATUSES.includes(error.details.ntfyStatus)
        if (final || attempt === 1) log.warn({ reason: error.message, final }, 'ntfy did not take a push.')
        const waitMs = Math.min(FIRST_RETRY_MS * 2 ** (attempt - 1), LONGEST_RETRY_MS)
        return final ? null : new Date(now().getTime() + waitMs)
      }
    },
  })

  // Arrival writes one row for a whole batch. It becomes a job for each mail here, so that each retries alone.
  const batches = jobs.define<number[]>('ntfy-mail', {
    concurrency: 1,
    run: ({ payload: positions }) =>
      db.transaction(async () => {
        await Promise.all(positions.map((position) => queue.enqueue(position, { lane: 'mail' })))
        return null
      }),
  })

  function isPushed({ arrival, row }: StoredMail): boolean {
    if (arrival.quiet) return false
    if (row.origin === 'local') return ntfy.agentTopic !== undefined
    return settings.PUSH_POLICY === 'all' || (settings.PUSH_POLICY === 'otp' && row.hasOtp)
  }

  hooks.mailStored.push(async (stored) => {
    const positions = stored.filter(isPushed).map(({ row }) => row.position)
    if (positions.length > 0) await batches.enqueue(positions)
  })

  return (position) => queue.enqueue(position, { lane: 'sent' })
}
