import { Resolver } from 'node:dns/promises'

const QUERY_TIMEOUT_MS = 2000

/** Shaped like `dns.promises.resolve`: it rejects with `ENOTFOUND` or `ENODATA` where there is no record. */
export type Resolve = (name: string, type: 'A' | 'AAAA' | 'MX' | 'TXT' | 'PTR') => Promise<unknown[]>

/** With no `servers`, the system's. */
export function createResolve(servers: string[] | undefined): Resolve {
  const resolver = new Resolver({ timeout: QUERY_TIMEOUT_MS, tries: 2 })
  if (servers) resolver.setServers(servers)
  return (name, type) => resolver.resolve(name, type) as Promise<unknown[]>
}
