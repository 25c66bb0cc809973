import { isIP } from 'node:net'
import { classifyAddress } from '@openagentemail/net/fetch'
import { isReservedName } from '../dns.ts'

/** Whether its name alone shows that a host is not across the internet. A Compose service's name has no dot. */
export function isNearbyHost(host: string): boolean {
  return isIP(host) ? classifyAddress(host) === 'private' : !host.includes('.') || isReservedName(host)
}
