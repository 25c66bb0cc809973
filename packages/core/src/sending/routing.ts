import type { Mailbox } from '@openagentemail/policy'
import { ApiError, domainOf } from '@openagentemail/tool-schema'
import type { Context } from '../context.ts'
import { requireAccepted } from '../rules/senders.ts'
import type { Services } from '../services.ts'
import { relayOptions } from './settings.ts'
import type { Recipient } from './tables.ts'

export interface Routing {
  /** Identities, which get the mail in the sender's own transaction. */
  local: Mailbox[]
  /** Everyone, with the fate known so far. */
  recipients: Recipient[]
}

export function requireMaySend({ settings, domains }: Context, from: string): void {
  const allowed = settings.ALLOWED_SEND_DOMAINS ?? domains
  if (allowed.includes(domainOf(from))) return
  throw new ApiError('forbidden: domain may not send', `Only addresses on ${allowed.join(', ')} may send.`)
}

/** Refuses the whole mail if any recipient cannot be reached. */
export async function route(
  { settings, domains }: Context,
  { rulebook }: Services,
  sender: Mailbox,
  addresses: string[],
): Promise<Routing> {
  const distinct = [...new Set(addresses)]
  const addressees = await Promise.all(distinct.map(rulebook.addressee))
  const recipients = distinct.map((address, index): Recipient => {
    if (addressees[index]?.recipient) {
      requireAccepted(addressees[index].binding, sender.address, address)
      return { address, status: 'sent' }
    }
    // Beside a catch-all, our domain's mail server may hold people's mailboxes too.
    if (domains.includes(domainOf(address)) && !settings.IMAP_USER) {
      throw new ApiError('unknown_recipient', `No identity has the address ${address}. Nothing was sent.`)
    }
    if (relayOptions(settings)) return { address, status: 'queued' }
    throw new ApiError(
      'relay_not_configured',
      `${address} is an outside address, and the owner has set no relay (SMTP_HOST). Nothing was sent.`,
    )
  })
  const archive = settings.ALWAYS_BCC
  if (archive && !distinct.includes(archive))
    recipients.push({ address: archive, status: 'queued', archive: true })
  return { local: addressees.flatMap(({ recipient }) => recipient ?? []), recipients }
}
