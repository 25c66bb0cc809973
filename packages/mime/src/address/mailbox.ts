import { type Address, addressParser } from 'postal-mime'
import { decodeWords, withUtf8Words } from '../parse/encoded-words.ts'
import { oneLine } from '../text/clean.ts'
import type { Mailbox } from '../types.ts'

const NEEDS_QUOTES = /[()<>[\]:;@\\,"]|\s\s/
// A name, one address in brackets, and then nothing that could be another address or close a quote.
const BRACKETED =
  /^([^<>]*)<([\p{L}\p{M}\p{N}!#$%&'*+/=?^_`{|}~.[\]-]+(?:@[\p{L}\p{M}\p{N}_.-]+)?)>([^<>@",;()]*)$/u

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
  const source = withUtf8Words(text)
  const entries = addressParser(source, { flatten: true })
  const written = new Set(source.match(/<[^<>]*>/g))
  return entries
    .map((entry) =>
      entry.address ? entry : (bracketed(entries.length > 1 ? entry.name : source, written) ?? entry),
    )
    .map((entry) => {
      const address = oneLine(entry.address ?? '').toLowerCase()
      const name = oneLine(entry.name)
      return name ? { address, name } : { address }
    })
    .filter(({ address, name }) => address || name)
}

/** postal-mime finds no address in `Team @ Shop <a@b>` and the like, which real senders write. */
function bracketed(entry: string, written: Set<string>): Address | undefined {
  const [, before = '', address, after = ''] = BRACKETED.exec(entry) ?? []
  // One that was not written so came out of an encoded name.
  if (!address || !written.has(`<${address}>`)) return undefined
  return { address, name: decodeWords(`${before.trimEnd()}${after}`.replace(/"([^"]*)"/g, '$1')) }
}
