import { isIP } from 'node:net'
import ipaddr from 'ipaddr.js'
import { FetchError } from './fetch-error.ts'

export type AddressKind = 'public' | 'private' | 'forbidden'

export interface AddressRules {
  allowPrivate: boolean
  /** False for plain http, which is for private addresses only. */
  encrypted: boolean
}

const PRIVATE_RANGES = ['private', 'loopback', 'carrierGradeNat', 'uniqueLocal']
const GLOBAL_IPV6 = ipaddr.parseCIDR('2000::/3')
const NAT64 = ipaddr.parseCIDR('64:ff9b::/96')

/** Cloud metadata services that lie outside the link-local ranges. */
const METADATA_RANGES = [
  'fd00:ec2::/32', // AWS
  'fd20:ce::254/128', // Google
  '100.100.100.200/32', // Alibaba
  '168.63.129.16/32', // Azure
].map((range) => ipaddr.parseCIDR(range))

/** Anything that is not plainly public or plainly private is forbidden, including text that is no address. */
export function classifyAddress(text: string): AddressKind {
  if (!isIP(text) || !ipaddr.isValid(text)) return 'forbidden'
  const address = withoutIpv6Wrapper(ipaddr.parse(text))
  if (ipaddr.subnetMatch(address, { metadata: METADATA_RANGES }) === 'metadata') return 'forbidden'
  if (PRIVATE_RANGES.includes(address.range())) return 'private'
  const global = address.kind() === 'ipv4' || address.match(GLOBAL_IPV6)
  return global && address.range() === 'unicast' ? 'public' : 'forbidden'
}

/**
 * Decides whether a host with these addresses may be contacted, and throws a FetchError if not.
 * One bad address refuses the host, since any of them may be the one connected to.
 * `private` is true if any address is private.
 */
export function decideAddresses(
  host: string,
  addresses: string[],
  rules: AddressRules,
): { private: boolean } {
  if (addresses.length === 0) throw new FetchError('unresolvable', `${host} has no address.`)
  const kinds = addresses.map(classifyAddress)
  const refusal = (why: string): FetchError => new FetchError('forbidden_address', `${host} ${why}.`)
  if (kinds.includes('forbidden')) throw refusal('has a link-local, metadata, multicast or reserved address')
  if (kinds.includes('private') && !rules.allowPrivate) {
    throw refusal('has a private address, and private addresses are not allowed')
  }
  if (kinds.includes('public') && !rules.encrypted) throw refusal('has a public address, so it needs https')
  return { private: kinds.includes('private') }
}

/** Mapped, NAT64 and 6to4 addresses lead to the IPv4 address inside them. */
function withoutIpv6Wrapper(address: ipaddr.IPv4 | ipaddr.IPv6): ipaddr.IPv4 | ipaddr.IPv6 {
  if (address.kind() === 'ipv4') return address
  const bytes = address.toByteArray()
  if (address.range() === 'ipv4Mapped' || address.match(NAT64)) return ipaddr.fromByteArray(bytes.slice(12))
  if (address.range() === '6to4') return ipaddr.fromByteArray(bytes.slice(2, 6))
  return address
}
