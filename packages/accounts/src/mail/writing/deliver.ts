import { replaceHeader } from '@openagentemail/mime'
import type { SendResult } from '@openagentemail/net/smtp'
import {
  type ClientRights,
  requireAllowedRecipients,
  requireRecipientsWithin,
  rulesBinding,
} from '@openagentemail/policy'
import { ApiError } from '@openagentemail/tool-schema'
import { filesItsOwnCopy } from '../../connecting/providers.ts'
import type { Output } from '../../context.ts'
import { folderFor, isGmail } from '../imap/commands.ts'
import type { Scope } from '../mail.ts'
import { type Addressed, reachOf, recipientsOf, senderOf } from './addresses.ts'
import { append } from './drafts.ts'

export interface Outgoing extends Addressed {
  subject: string
  messageId: string
  /** With its Bcc header. */
  raw: Buffer
  discard?: () => Promise<void>
}

export function requireSendable(
  { account, call }: Scope,
  rights: ClientRights | undefined,
  mail: Addressed,
): void {
  const addresses = recipientsOf(mail)
  call.notes.recipients = addresses.length
  if (addresses.length === 0) throw new ApiError('invalid_request', 'The message has no recipient.')
  requireAllowedRecipients(rights, addresses)
  requireRecipientsWithin(rulesBinding(rights), reachOf(account, mail))
}

function failureOf({ error, recipients }: SendResult): unknown {
  if (error && error.reason !== 'refused') return error
  const reasons = recipients.map(({ address, response }) => `${address}: ${response}`).slice(0, 10)
  return new ApiError('send_refused', `Nothing was sent. ${reasons.join('; ')}`)
}

async function transmit(
  { session, account, call, countSend }: Scope,
  outgoing: Outgoing,
): Promise<SendResult> {
  const { raw, messageId } = outgoing
  const uncount = await countSend(call.caller)
  const result = await session.send({
    from: senderOf(account).address,
    to: recipientsOf(outgoing),
    raw: replaceHeader(raw, 'Bcc'),
  })
  const outcomes = result.recipients.map(({ outcome }) => outcome)
  if (outcomes.includes('sent')) return result
  if (outcomes.includes('unknown')) {
    const message =
      'The SMTP server took the whole message and never answered, so it may have been sent. Ask before sending it again.'
    throw new ApiError('send_outcome_unknown', message, { messageId })
  }
  await uncount()
  throw failureOf(result)
}

async function keepCopy({ session, account: { imap, smtp, mail } }: Scope, raw: Buffer): Promise<boolean> {
  const { sentFolder } = mail
  if (!sentFolder) return false
  // Where the hosts' names settle it, no IMAP connection is needed.
  if (filesItsOwnCopy(smtp.host, imap.host, false)) return true
  return session.pool.use(async (lease) => {
    if (filesItsOwnCopy(smtp.host, imap.host, isGmail(lease.client))) return true
    await append(lease, await folderFor(lease.client, 'Sent', sentFolder), raw, ['\\Seen'])
    return true
  })
}

/** For mail that the rules have let through. */
export async function deliver(scope: Scope, outgoing: Outgoing): Promise<Output<'sendAccountMessage'>> {
  const { recipients, response } = await transmit(scope, outgoing)

  // The mail has gone. From here on an error would invite a second send, so failures are warnings.
  const refused = recipients.filter(({ outcome }) => outcome !== 'sent')
  const warnings = refused.map(({ address, response }) => `${address} did not get it: ${response}`)
  const warnOf =
    (what: string) =>
    (error: Error): false => {
      warnings.push(`The mail was sent, but ${what}: ${error.message}`)
      return false
    }
  const saved = await keepCopy(scope, outgoing.raw).catch(warnOf('no copy was saved'))
  if (saved) await outgoing.discard?.().catch(warnOf('its draft was not removed'))
  else if (outgoing.discard) warnings.push('The mail was sent. Its draft stays, as the only copy.')
  return {
    messageId: outgoing.messageId,
    accepted: recipients.filter(({ outcome }) => outcome === 'sent').map(({ address }) => address),
    rejected: refused.map(({ address }) => address),
    response,
    saved_to_sent: saved,
    ...(warnings.length > 0 && { warning: warnings.join(' ') }),
  }
}
