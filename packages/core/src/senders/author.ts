import type { ParsedMail } from '@openagentemail/mime'
import { canonicalDomain, domainOf, isDomain } from '@openagentemail/tool-schema'

export type Heading = Pick<ParsedMail, 'from' | 'headers'>

export function countHeaders({ headers }: Heading, name: string): number {
  return headers.filter((header) => header.name === name).length
}

/** Undefined unless the mail names exactly one author, since a reader could otherwise be shown another. */
export function authorDomain(mail: Heading): string | undefined {
  const [author, ...others] = mail.from
  if (!author?.address.includes('@') || others.length > 0 || countHeaders(mail, 'from') !== 1)
    return undefined
  const domain = canonicalDomain(domainOf(author.address))
  return isDomain(domain) ? domain : undefined
}

/**
 * For a domain with no DMARC policy: itself, or one above it, which controls its DNS anyway. One below it
 * may be anybody's, as on a hosting service.
 */
export function speaksFor(authenticated: string, author: string): boolean {
  return `.${author}`.endsWith(`.${canonicalDomain(authenticated)}`)
}

/** A second one of these, added above a signed one, leaves the signature valid and changes what is read. */
export function hasRepeatedHeaders(mail: Heading): boolean {
  return ['subject', 'content-type', 'content-transfer-encoding'].some((name) => countHeaders(mail, name) > 1)
}
