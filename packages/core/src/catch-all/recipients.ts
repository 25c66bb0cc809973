import { type Header, parseMailboxes } from '@openagentemail/mime'
import { domainOf, isAddress, mailboxAddress } from '@openagentemail/tool-schema'
import { ownWords, recordedHeaders } from './trace.ts'

const ENVELOPE_HEADERS = ['delivered-to', 'x-original-to', 'envelope-to']

function addressesIn(headers: Header[], names: string[]): string[] {
  return headers
    .filter(({ name }) => names.includes(name))
    .flatMap(({ value }) => parseMailboxes(value))
    .map(({ address }) => mailboxAddress(address))
}

function receivedFor({ name, value }: Header): string[] {
  const address = name === 'received' && / for <?([^\s<>;]+)>? ?;[^;]*$/i.exec(ownWords(value))?.[1]
  return address ? [mailboxAddress(address)] : []
}

/** The addresses on our domains that a mail in the catch-all mailbox `own` was sent to. */
export function recipientsOf(headers: Header[], own: string, domains: string[]): string[] {
  const isServed = (address: string): boolean => isAddress(address) && domains.includes(domainOf(address))
  // With no Received line it never came over SMTP: someone who holds the mailbox put it there.
  const trusted = headers.some(({ name }) => name === 'received') ? recordedHeaders(headers) : headers
  const recorded = [...addressesIn(trusted, ENVELOPE_HEADERS), ...trusted.flatMap(receivedFor)]

  // The last delivery names the mailbox itself, which a host may know by a name of its own.
  const [lastDelivery] = addressesIn(trusted, ['delivered-to'])
  const isMailbox = (address: string): boolean =>
    address === own || (address === lastDelivery && !isServed(address))
  const envelope = recorded.filter((address) => !isMailbox(address))
  return [...new Set(envelope.length > 0 ? envelope : addressesIn(headers, ['to', 'cc']))].filter(isServed)
}
