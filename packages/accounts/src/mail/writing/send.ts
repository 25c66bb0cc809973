import { composeMail, type Draft, replaceHeader } from '@openagentemail/mime'
import type { SendResult } from '@openagentemail/net/smtp'
import { requireAllowedRecipients } from '@openagentemail/policy'
import { ApiError } from '@openagentemail/tool-schema'
import { providerAt } from '../../connecting/providers.ts'
import type { Input, Output } from '../../context.ts'
import { folderFor, isGmail } from '../imap/commands.ts'
import type { Scope } from '../mail.ts'
import { draftOf, senderOf } from './compose.ts'
import { append, readDraft } from './drafts.ts'

type Send = Input<'sendAccountMessage'>

interface Outgoing extends Pick<Draft, 'to' | 'cc' | 'bcc' | 'messageId'> {
  /** With its Bcc header. */
  raw: Buffer
  discard?: () => Promise<void>
}

const CONTENT = [
  'to',
  'cc',
  'bcc',
  'subject',
  'text',
  'html',
  'attachments',
  'reply_to',
  'reply_to_uid',
] as const

async function outgoingOf(scope: Scope, input: Send): Promise<Outgoing> {
  if (!input.draft_uid) {
    const draft = await draftOf(scope, input)
    return { ...draft, raw: await composeMail(draft) }
  }
  const extra = CONTENT.filter((field) => input[field] !== undefined)
  if (extra.length > 0)
    throw new ApiError('invalid_request', `A draft is sent as it is. Leave out ${extra.join(', ')}.`)
  return readDraft(scope, input.draft_uid)
}

function failureOf({ error, recipients }: SendResult): unknown {
  if (error && error.reason !== 'refused') return error
  const reasons = recipients.map(({ address, response }) => `${address}: ${response}`).slice(0, 10)
  return new ApiError('send_refused', `Nothing was sent. ${reasons.join('; ')}`)
}

async function transmit(
  { session, account, call, countSend }: Scope,
  { raw, to, cc = [], bcc = [], messageId }: Outgoing,
): Promise<SendResult> {
  const addresses = [...new Set([...to, ...cc, ...bcc].map(({ address }) => address))]
  call.notes.recipients = addresses.length
  if (addresses.length === 0) throw new ApiError('invalid_request', 'The message has no recipient.')
  requireAllowedRecipients(call.caller, addresses)
  const uncount = countSend(call.caller)
  const result = await session.send({
    from: senderOf(account).address,
    to: addresses,
    raw: replaceHeader(raw, 'Bcc'),
  })
  const outcomes = result.recipients.map(({ outcome }) => outcome)
  if (outcomes.includes('sent')) return result
  if (outcomes.includes('unknown')) {
    const message =
      'The SMTP server took the whole message and never answered, so it may have been sent. Ask before sending it again.'
    throw new ApiError('send_outcome_unknown', message, { messageId })
  }
  uncount()
  throw failureOf(result)
}

async function keepCopy({ session, account: { imap, smtp, mail } }: Scope, raw: Buffer): Promise<boolean> {
  const { sentFolder } = mail
  if (!sentFolder) return false
  if (providerAt(smtp.host)?.filesSentMail) return true
  return session.pool.use(async (lease) => {
    // Gmail behind a tunnel or a local proxy.
    if (isGmail(lease.client) && smtp.host === imap.host) return true
    await append(lease, await folderFor(lease.client, 'Sent', sentFolder), raw, ['\\Seen'])
    return true
  })
}

export async function sendMessage(scope: Scope, input: Send): Promise<Output<'sendAccountMessage'>> {
  const outgoing = await outgoingOf(scope, input)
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
