import { type Address, addressParser } from 'postal-mime'
import { withUtf8Words } from '../parse/encoded-words.ts'
import { oneLine } from '../text/clean.ts'
import type { Mailbox } from '../types.ts'

const NEEDS_QUOTES = /[()<>[\]:;@\\,"]|\s\s/

/** The display form, `Name <a@b>`. Nothing is encoded, so it is for reading and not for a header. */
export function formatMailbox(mailbox: Mailbox): string {
  return format(mailbox, false)
}

function format({ name, address }: Mailbox, quoteNames: boolean): string {
  const shown = oneLine(name ?? '')
  if (!shown) return oneLine(address)
  const phrase = quoteNames || NEEDS_QUOTES.test(shown) ? `"${shown.replace(/["\\]/g, '\\$&')}"` : shown
  return address ? `${phrase} <${oneLine(address)}>` : phrase
}

export function formatMailboxes(list: readonly Mailbox[], { quoteNames = false } = {}): string {
  return list.map((mailbox) => format(mailbox, quoteNames)).join(', ')
}

/** Reads an address list as a person types it. An entry with no address has `address: ''`, for the caller to refuse. */
export function parseMailboxes(text: string): Mailbox[] {
  return toMailboxes(addressParser(withUtf8Words(text)))
}

function toMailboxes(addresses: readonly Address[]): Mailbox[] {
  return addresses
    .flatMap((entry) => entry.group ?? [entry])
    .map((entry) => {
      const address = oneLine(entry.address ?? '').toLowerCase()
      const name = oneLine(entry.name)
      return name ? { address, name } : { address }
    })
    .filter(({ address, name }) => address || name)
}
