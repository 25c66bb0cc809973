const MAX_ADDRESS_LENGTH = 254
// Without % and !, which some mail servers read as a route to another recipient.
const ATOM = String.raw`[^\s\p{C}<>()\[\]\\,;:@".%!]+`
const LABEL = String.raw`[\p{L}\p{N}](?:[\p{L}\p{M}\p{N}-]*[\p{L}\p{M}\p{N}])?`
const DOMAIN = new RegExp(String.raw`^${LABEL}(?:\.${LABEL})*$`, 'u')
const LOCALPART = new RegExp(String.raw`^${ATOM}(?:\.+${ATOM})*\.*$`, 'u')

export function isDomain(text: string): boolean {
  return text.length < MAX_ADDRESS_LENGTH && DOMAIN.test(text)
}

/** One bare address: no name, no list, nothing that could add a header or a recipient. */
export function isAddress(text: string): boolean {
  return text.length <= MAX_ADDRESS_LENGTH && LOCALPART.test(localpartOf(text)) && isDomain(domainOf(text))
}

export function localpartOf(address: string): string {
  return address.slice(0, Math.max(0, address.lastIndexOf('@')))
}

export function domainOf(address: string): string {
  return address.slice(address.lastIndexOf('@') + 1)
}

/** Lower case, and punycode for an international name. */
export function canonicalDomain(domain: string): string {
  if (!/\P{ASCII}/u.test(domain)) return domain.toLowerCase()
  try {
    return new URL(`http://${domain}`).hostname
  } catch {
    return domain.toLowerCase()
  }
}

export function canonicalAddress(address: string): string {
  return `${localpartOf(address).toLowerCase()}@${canonicalDomain(domainOf(address))}`
}

/** The mailbox that an address delivers to: `a+x@d` belongs to `a@d`. */
export function mailboxAddress(address: string): string {
  return canonicalAddress(address).replace(/\+[^@]*@/, '@')
}
