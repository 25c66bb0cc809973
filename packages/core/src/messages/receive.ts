import { blocksSender } from '@openagentemail/policy'
import { ApiError, type SenderAuth } from '@openagentemail/tool-schema'
import type { Context } from '../context.ts'
import { recordProbes } from '../domains/probes.ts'
import { admits, recordRefusal, requireVerdict } from '../rules/senders.ts'
import { checkSender, type SmtpClient } from '../senders/check.ts'
import type { Services } from '../services.ts'

export interface IncomingMail {
  raw: Uint8Array
  /** The envelope decides whose mail it is, never a header. */
  recipients: string[]
  /** Empty for a bounce. */
  envelopeFrom?: string
  /** Who handed it over. Given this, SPF, DKIM and DMARC are checked. */
  client?: SmtpClient
  /** In place of `client`: verdicts that the caller has reached itself. */
  auth?: SenderAuth
}

/** Resolves with the new messages' ids once they are on disk. A sender's retry adds none. */
export type Receive = (incoming: IncomingMail) => Promise<string[]>

export function requireSizeWithin(maxBytes: number, sizeBytes: number): void {
  if (sizeBytes <= maxBytes) return
  throw new ApiError(
    'request_too_large',
    `The mail is over the limit of ${maxBytes} bytes (MAX_MESSAGE_BYTES).`,
  )
}

function senderRefused(): ApiError {
  return new ApiError('sender_not_accepted', 'The recipient does not accept mail from this sender.')
}

/** Whether an identity has the address. Throws `sender_not_accepted` if its rules block the envelope's sender. */
export type HasRecipient = (address: string, envelopeFrom?: string) => Promise<boolean>

export function createHasRecipient({ audit }: Context, { rulebook }: Services): HasRecipient {
  return async (address, envelopeFrom) => {
    const { recipient, binding } = await rulebook.addressee(address)
    if (!recipient || !envelopeFrom || !blocksSender(binding, envelopeFrom)) return recipient !== undefined
    recordRefusal(audit, envelopeFrom, recipient.address)
    throw senderRefused()
  }
}

export function createReceive(context: Context, { rulebook, delivery }: Services): Receive {
  const { db, settings } = context
  return async ({ raw, recipients: addresses, envelopeFrom, client, auth: given }) => {
    requireSizeWithin(settings.MAX_MESSAGE_BYTES, raw.length)
    const [addressees, mail] = await Promise.all([
      Promise.all(addresses.map(rulebook.addressee)),
      delivery.prepare(raw),
    ])
    if (!addressees.some(({ recipient }) => recipient)) {
      if (await recordProbes(db, addresses)) return []
      throw new ApiError('unknown_recipient', 'No identity has any of these addresses.')
    }
    if (mail.pastLimit) throw new ApiError('request_too_large', mail.pastLimit)
    const auth = client ? await checkSender(context, { raw, mail, client, envelopeFrom }) : given
    requireVerdict(
      addressees.flatMap(({ binding }) => binding),
      auth,
    )
    const recipients = addressees.flatMap(({ recipient, binding }) =>
      recipient && admits(context, binding, recipient, { mail, envelopeFrom, auth }) ? recipient : [],
    )
    if (recipients.length === 0) throw senderRefused()
    const stored = await delivery.storeGrouped({ mail, recipients, origin: 'smtp', envelopeFrom, auth })
    return stored.map(({ row }) => String(row.id))
  }
}
