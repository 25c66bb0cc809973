import { randomBytes } from 'node:crypto'
import type { Mailbox } from '@openagentemail/policy'
import type { Context } from '../context.ts'
import { placeholders } from '../database/placeholders.ts'
import type { Queue } from '../jobs/jobs.ts'
import type { Services } from '../services.ts'
import { earlierSend, type Keyed } from './idempotency.ts'
import { type OutgoingDraft, prepareOutgoing } from './outgoing.ts'
import { requireCooledDown, requireHumanOriginal, requireWithinHourlyLimit } from './pacing.ts'
import { requireMaySend, route } from './routing.ts'
import { type SendRow, sends } from './tables.ts'

export interface Submission {
  sender: Mailbox
  draft: OutgoingDraft
  source: SendRow['source']
  autoReply: boolean
  keyed?: Keyed
}

export interface Receipt {
  id: string
  messageId: string
  replayed: boolean
}

/** Resolves once the mail is on disk: in local recipients' inboxes, and queued for the rest. */
export type Submit = (submission: Submission) => Promise<Receipt>

export function createOutbox(context: Context, services: Services, relayQueue: Queue<string>): Submit {
  const { db, now } = context
  const insert = db.orm
    .insert(sends)
    .values(placeholders(sends, 'position', 'handingOver'))
    .prepare('record_send')

  async function replay({ sender, keyed }: Submission): Promise<Receipt | undefined> {
    const earlier = keyed && (await earlierSend(context, sender.id, keyed))
    return earlier && { id: earlier.id, messageId: earlier.messageId, replayed: true }
  }

  return async (submission) => {
    const { sender, draft, source, autoReply, keyed } = submission
    requireMaySend(context, sender.address)
    // Before routing, so that a repeat still gets its answer when a recipient has since been deleted.
    const early = await replay(submission)
    if (early) return early

    const addresses = [...draft.to, ...(draft.cc ?? []), ...(draft.bcc ?? [])].map(({ address }) => address)
    if (autoReply) await requireHumanOriginal(context, sender.id, addresses, draft.inReplyTo)
    const headers = { ...draft.headers, ...(autoReply && { 'Auto-Submitted': 'auto-replied' }) }
    const [{ local, recipients }, mail] = await Promise.all([
      route(context, services.directory, addresses),
      prepareOutgoing(context, services, { ...draft, headers }),
    ])

    return db.transaction(async () => {
      const [, late] = await Promise.all([db.lock(`sender:${sender.id}`), replay(submission)])
      if (late) return late
      if (autoReply) await requireCooledDown(context, sender.id, addresses)
      await requireWithinHourlyLimit(context, sender.id)

      const id = `snd_${randomBytes(12).toString('hex')}`
      await Promise.all([
        insert.execute({
          id,
          identityId: sender.id,
          contentId: mail.content.contentId,
          sentAt: now(),
          from: draft.from.address,
          to: draft.to.map(({ address }) => address),
          subject: draft.subject,
          messageId: mail.messageId,
          source,
          recipients,
          autoReply,
          idempotencyKey: keyed?.idempotencyKey ?? null,
          requestHash: keyed?.requestHash ?? null,
        }),
        recipients.some(({ status }) => status === 'queued') && relayQueue.enqueue(id),
        services.delivery.store([{ mail, recipients: local, origin: 'local', sent: { id, sender } }]),
      ])
      return { id, messageId: mail.messageId, replayed: false }
    })
  }
}
