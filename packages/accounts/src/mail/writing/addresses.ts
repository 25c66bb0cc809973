import { randomUUID } from 'node:crypto'
import { type Draft, type Mailbox, parseMailboxes } from '@openagentemail/mime'
import { ApiError, canonicalDomain, domainOf, mailboxAddress } from '@openagentemail/tool-schema'
import type { Account } from '../../config/account.ts'

export type Addressed = Pick<Draft, 'to' | 'cc' | 'bcc' | 'replyTo'>

export function senderOf({ mail }: Account): Mailbox {
  const [written] = parseMailboxes(mail.defaultFrom)
  return { address: written?.address || mail.defaultFrom, name: mail.defaultFromName || written?.name }
}

export function newMessageId(account: Account, unique: string = randomUUID()): string {
  return `<${unique}@${canonicalDomain(domainOf(senderOf(account).address))}>`
}

export function invalid(message: string): ApiError {
  return new ApiError('invalid_request', message)
}

export function mailboxesIn(field: string, given: string | string[] | undefined): Mailbox[] | undefined {
  const mailboxes = [given ?? []].flat().flatMap((list) => parseMailboxes(list))
  const nameOnly = mailboxes.find(({ address }) => !address)
  if (nameOnly) {
    throw invalid(
      `${field}: ${JSON.stringify(nameOnly.name)} has no address. Write a@example.com, or "Doe, Jane" <a@example.com>.`,
    )
  }
  return mailboxes.length > 0 ? mailboxes : undefined
}

export function recipientsOf({ to, cc = [], bcc = [] }: Addressed): string[] {
  return [...new Set([...to, ...cc, ...bcc].map(({ address }) => address))]
}

/** Whom the rules are asked about. Reply-To counts, because answers, which quote the mail, go there. */
export function reachOf(account: Account, mail: Addressed): string[] {
  const own = mailboxAddress(senderOf(account).address)
  const elsewhere = (mail.replyTo ?? [])
    .map(({ address }) => address)
    .filter((address) => mailboxAddress(address) !== own)
  return [...recipientsOf(mail), ...elsewhere]
}
