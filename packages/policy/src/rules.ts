import {
  ApiError,
  canonicalAddress,
  domainOf,
  isAddress,
  localpartOf,
  mailboxAddress,
  type Rules,
} from '@openagentemail/tool-schema'

// Every function takes all the rules that bind the caller: each set must agree.

const MAX_NAMED = 10
const GMAIL = /^g(?:oogle)?mail\.com$/

/** Whether canonical entries vouch for an address. Narrow: another tag or a subdomain may be another party. */
export function isListed(entries: readonly string[], typed: string): boolean {
  const address = canonicalAddress(typed)
  const domain = domainOf(address)
  const covers = (entry: string): boolean =>
    entry === address || entry === `@${domain}` || (entry.startsWith('*.') && domain.endsWith(entry.slice(1)))
  return isAddress(address) && entries.some(covers)
}

/** The same text for the spellings that commonly reach one mailbox. */
function mailboxKey(typed: string): string {
  const address = mailboxAddress(typed.normalize('NFKC').replace(/["\\]/g, '').replace(/\.$/, ''))
  return GMAIL.test(domainOf(address)) ? `${localpartOf(address).replaceAll('.', '')}@gmail.com` : address
}

/** Wide: an entry also covers its mailbox's other spellings, and its domain's subdomains. */
function isBlocked(entries: readonly string[] | undefined, typed: string): boolean {
  if (!entries?.length) return false
  const key = mailboxKey(typed)
  const domains = [key, canonicalAddress(typed)].map((address) => `.${domainOf(address)}`)
  return entries.some((entry) => {
    if (entry.startsWith('@')) return domains.some((domain) => domain.endsWith(`.${entry.slice(1)}`))
    if (entry.startsWith('*.')) return domains.some((domain) => domain.slice(1).endsWith(entry.slice(1)))
    return localpartOf(entry).includes('+') ? entry === canonicalAddress(typed) : mailboxKey(entry) === key
  })
}

function named(addresses: readonly string[]): string {
  const more = addresses.length - MAX_NAMED
  return addresses.slice(0, MAX_NAMED).join(', ') + (more > 0 ? ` and ${more} more` : '')
}

/** Takes bare addresses, as they will go into the envelope. */
export function requireRecipientsWithin(binding: readonly Rules[], addresses: readonly string[]): void {
  const refused = [...new Set(addresses)].filter((address) =>
    binding.some(
      ({ allowedRecipients: allowed, blockedRecipients: blocked }) =>
        (allowed && !isListed(allowed, address)) ||
        // What cannot be read as one address could be a route to a blocked one.
        (blocked?.length && (!isAddress(address) || isBlocked(blocked, address))),
    ),
  )
  if (refused.length === 0) return
  throw new ApiError(
    'recipient_not_allowed',
    `The owner’s rules do not allow writing to ${named(refused)}. Nothing was sent. Leave them out, or ask the owner.`,
    { recipients: refused },
  )
}

/** Why a mail must wait for the owner, if it must. `approved` gives those of some addresses that are no longer new. */
export async function reasonToHold(
  binding: readonly Rules[],
  addresses: readonly string[],
  approved: (addresses: string[]) => Promise<string[]>,
): Promise<string | undefined> {
  if (binding.some(({ sendMode }) => sendMode === 'approve-all')) return 'All mail needs approval.'
  const unlisted = [...new Set(addresses)].filter((address) =>
    binding.some(
      ({ sendMode, knownRecipients = [] }) =>
        sendMode === 'approve-new' && !isListed(knownRecipients, address),
    ),
  )
  if (unlisted.length === 0) return undefined
  const known = await approved(unlisted)
  const fresh = unlisted.filter((address) => !known.includes(address))
  return fresh.length > 0 ? `New recipients need approval: ${named(fresh)}.` : undefined
}

export function limitsSending(binding: readonly Rules[]): boolean {
  return binding.some(
    ({ sendMode, allowedRecipients, blockedRecipients }) =>
      sendMode !== 'free' || allowedRecipients || blockedRecipients?.length,
  )
}

export interface Sender {
  /** The addresses in From. */
  authors: readonly string[]
  envelopeFrom?: string | undefined
  /** From was checked and could not be proven, so it may be forged. */
  unproven?: boolean
}

/** Enough to refuse on the envelope alone. An allowed list is not: bulk senders' envelopes name their provider. */
export function blocksSender(binding: readonly Rules[], address: string): boolean {
  return binding.some(({ blockedSenders }) => isBlocked(blockedSenders, address))
}

export function acceptsSender(
  binding: readonly Rules[],
  { authors, envelopeFrom, unproven }: Sender,
): boolean {
  if ([...authors, envelopeFrom].some((address) => address && blocksSender(binding, address))) return false
  return binding.every(
    ({ allowedSenders: allowed }) =>
      !allowed || (!unproven && authors.length > 0 && authors.every((author) => isListed(allowed, author))),
  )
}
