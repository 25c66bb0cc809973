import { domainToASCII } from 'node:url'

const NON_ASCII = /\P{ASCII}/u
/** A space is only safe between quotes: after one, some servers read parameters. */
const ONE_ADDRESS = /^(?:[^\s<>\p{Cc}]+|"[^"<>\p{Cc}]*"@[^\s<>\p{Cc}]+)$/u

/** The address as it goes into MAIL or RCPT, with its domain in punycode. */
export function envelopeAddress(address: string): string {
  return address.replace(
    /(?<=@)[^@]+$/,
    (domain) => (NON_ASCII.test(domain) && domainToASCII(domain)) || domain,
  )
}

/** Why this server cannot be given the address, if it cannot. */
export function addressProblem(address: string, takesUtf8Addresses: boolean): string | undefined {
  if (!ONE_ADDRESS.test(address)) return `${JSON.stringify(address)} is not a single mail address.`
  if (takesUtf8Addresses || !NON_ASCII.test(envelopeAddress(address))) return undefined
  return `${address} needs SMTPUTF8, which the SMTP server does not offer.`
}
