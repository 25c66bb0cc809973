import type { Mailbox } from '@openagentemail/policy'
import type { SendResult } from '@openagentemail/tool-schema'
import type { Context } from '../context.ts'
import { placeholders } from '../database/placeholders.ts'
import type { Queue } from '../jobs/jobs.ts'
import type { Services } from '../services.ts'
import { type Keyed, replay } from './idempotency.ts'
import { type Letter, recipientsOf, toOutgoing } from './letter.ts'
import { prepareOutgoing } from './outgoing.ts'
import { requireCooledDown, requireHumanOriginal, requireWithinHourlyLimit } from './pacing.ts'
import { route } from './routing.ts'
import { newSendId, type SendRow, sends } from './tables.ts'

export interface Submission {
  sender: Mailbox
  letter: Letter
  source: SendRow['source']
  keyed?: Keyed
}

/** For a mail that has waited, and keeps its names. */
export interface Release {
  id: string
  messageId: string
  /** The hourly limit does not hold back what the owner has approved. */
  approved: boolean
  /** Runs in the transaction that sends it, and throws to stop that. */
  claim(): Promise<void>
}

/** Resolves once the mail is on disk: in local recipients' inboxes, and queued for the rest. */
export type Submit = (submission: Submission, release?: Release) => Promise<SendResult>

export function createOutbox(context: Context, services: Services, relayQueue: Queue<string>): Submit {
  const { db, now } = context
  const insert = db.orm
    .insert(sends)
    .values(placeholders(sends, 'position', 'handingOver'))
    .prepare('record_send')

  return async ({ sender, letter, source, keyed }, release) => {
    const { from, to, bcc, subject, autoReply, inReplyTo, carries } = letter.heading
    const quotesOutsideMail = carries === 'external'
    const addresses = recipientsOf(letter.heading)
    if (autoReply) await requireHumanOriginal(context, sender.id, addresses, inReplyTo)
    const [{ local, recipients }, mail] = await Promise.all([
      route(context, services, sender, addresses),
      prepareOutgoing(context, services, toOutgoing(letter), {
        stamp: !quotesOutsideMail,
        messageId: release?.messageId,
      }),
    ])

    return db.transaction(async () => {
      const [, late] = await Promise.all([
        db.lock(`sender:${sender.id}`),
        release ? release.claim() : replay(context, sender.id, keyed),
      ])
      if (late) return late
      if (autoReply) await requireCooledDown(context, sender.id, addresses)
      if (!release?.approved) await requireWithinHourlyLimit(context, sender.id)

      const id = release?.id ?? newSendId()
      await Promise.all([
        insert.execute({
          id,
          identityId: sender.id,
          contentId: mail.content.contentId,
          sentAt: now(),
          from,
          to,
          bcc,
          subject,
          messageId: mail.messageId,
          source,
          recipients,
          autoReply,
          idempotencyKey: keyed?.idempotencyKey ?? null,
          requestHash: keyed?.requestHash ?? null,
        }),
        recipients.some(({ status }) => status === 'queued') && relayQueue.enqueue(id),
        services.delivery.store([
          { mail, recipients: local, origin: 'local', quotesOutsideMail, sent: { id, sender } },
        ]),
      ])
      return { queued: true, messageId: mail.messageId, id }
    })
  }
}
