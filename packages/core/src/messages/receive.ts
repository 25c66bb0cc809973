import { ApiError, type SenderAuth } from '@openagentemail/tool-schema'
import type { Context } from '../context.ts'
import { recordProbes } from '../domains/probes.ts'
import type { IdentityDirectory } from '../identities/directory.ts'
import { checkSender, type SmtpClient } from '../senders/check.ts'
import type { Delivery } from './delivery.ts'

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

export function createReceive(context: Context, directory: IdentityDirectory, delivery: Delivery): Receive {
  const { db, settings } = context
  return async ({ raw, recipients: addresses, envelopeFrom, client, auth: given }) => {
    requireSizeWithin(settings.MAX_MESSAGE_BYTES, raw.length)
    const [found, mail] = await Promise.all([
      Promise.all(addresses.map((address) => directory.recipient(address))),
      delivery.prepare(raw),
    ])
    const recipients = found.filter((recipient) => recipient !== undefined)
    if (recipients.length === 0) {
      if (await recordProbes(db, addresses)) return []
      throw new ApiError('unknown_recipient', 'No identity has any of these addresses.')
    }
    if (mail.pastLimit) throw new ApiError('request_too_large', mail.pastLimit)
    const auth = client ? await checkSender(context, { raw, mail, client, envelopeFrom }) : given
    const stored = await delivery.storeGrouped({ mail, recipients, origin: 'smtp', envelopeFrom, auth })
    return stored.map(({ row }) => String(row.id))
  }
}
