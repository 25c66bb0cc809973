import { canonicalAddress } from '@openagentemail/tool-schema'
import { and, eq } from 'drizzle-orm'
import type { Context } from '../context.ts'
import type { StoredMail } from '../messages/delivery.ts'
import { updateFates } from './fates.ts'
import { sends } from './tables.ts'

const MAX_RESPONSE_LENGTH = 500

/** A report counts only in the sender's own inbox, naming a Message-ID that no stranger can guess. */
async function linkBounce(context: Context, { arrival, recipient: inbox }: StoredMail): Promise<void> {
  const report = arrival.mail.deliveryReport
  const failures = report?.recipients.filter(({ action }) => action.toLowerCase() === 'failed') ?? []
  if (!report?.originalMessageId || failures.length === 0) return
  const [send] = await context.db.orm
    .select({ id: sends.id })
    .from(sends)
    .where(and(eq(sends.messageId, report.originalMessageId), eq(sends.identityId, inbox.id)))
  if (!send) return
  await updateFates(context, send.id, (recipient) => {
    const failure = failures.find((reported) => canonicalAddress(reported.recipient) === recipient.address)
    const response = (failure?.diagnostic ?? failure?.status)?.slice(0, MAX_RESPONSE_LENGTH)
    return failure ? { ...recipient, status: 'bounced', response } : recipient
  })
}

export function linkBounces(context: Context): void {
  context.hooks.mailStored.push(async (stored) => {
    for (const mail of stored) await linkBounce(context, mail)
  })
}
