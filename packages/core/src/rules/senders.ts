import { acceptsSender, type Mailbox } from '@openagentemail/policy'
import { ApiError, type Rules, type SenderAuth } from '@openagentemail/tool-schema'
import type { Context } from '../context.ts'
import type { Arrival } from '../messages/delivery.ts'

const MAX_ACTOR_LENGTH = 254

/** Whether outside mail may enter an inbox. Mail that may not is recorded in the audit log. */
export function admits(
  { audit }: Context,
  binding: Rules[],
  recipient: Mailbox,
  { mail, envelopeFrom, auth }: Pick<Arrival, 'mail' | 'envelopeFrom' | 'auth'>,
): boolean {
  const authors = mail.from.map(({ address }) => address)
  const unproven = auth !== undefined && !auth.domain && !mail.stamped
  if (acceptsSender(binding, { authors, envelopeFrom, unproven })) return true
  recordRefusal(audit, authors[0] ?? envelopeFrom ?? '', recipient.address)
  return false
}

/** A DNS fault must not turn an allowed sender away for good. */
export function requireVerdict(binding: Rules[], auth: SenderAuth | undefined): void {
  if (!auth || auth.domain || ![auth.spf, auth.dkim, auth.dmarc].includes('temperror')) return
  if (binding.some(({ allowedSenders }) => allowedSenders)) {
    throw new ApiError('unavailable', 'The sender could not be checked. Try again later.')
  }
}

export function recordRefusal(audit: Context['audit'], sender: string, address: string): void {
  const actor = sender.slice(0, MAX_ACTOR_LENGTH)
  audit({ event: 'receiveMessage', outcome: 'denied', error: 'sender_not_accepted', actor, address })
}

/** For one identity that writes to another, and so can be told. */
export function requireAccepted(binding: Rules[], from: string, recipient: string): void {
  if (acceptsSender(binding, { authors: [from] })) return
  throw new ApiError(
    'sender_not_accepted',
    `The owner’s rules for ${recipient} accept nothing from ${from}. Nothing was sent.`,
  )
}
