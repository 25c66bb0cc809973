import { Resolver } from 'node:dns/promises'

const QUERY_TIMEOUT_MS = 2000
// RFC 2606 and RFC 6761. No public name server holds anyone's records for these.
const RESERVED = /(^|\.)(test|example|invalid|localhost|local|internal|example\.(com|net|org))\.?$/i

/** Shaped like `dns.promises.resolve`: it rejects with `ENOTFOUND` or `ENODATA` where there is no record. */
export type Resolve = (
  name: string,
  type: 'A' | 'AAAA' | 'CNAME' | 'MX' | 'TXT' | 'PTR',
) => Promise<unknown[]>

export function isReservedName(name: string): boolean {
  return RESERVED.test(name)
}

function dnsError(code: string, name: string): Error {
  return Object.assign(new Error(`${code} ${name}`), { code })
}

/** With no `servers`, the system's, which are never asked about a reserved name. */
export function createResolve(servers: string[] | undefined): Resolve {
  const resolver = new Resolver({ timeout: QUERY_TIMEOUT_MS, tries: 2 })
  if (servers) resolver.setServers(servers)
  return async (name, type) => {
    if (!servers && isReservedName(name)) throw dnsError('ENOTFOUND', name)
    return resolver.resolve(name, type) as Promise<unknown[]>
  }
}

/** All its look-ups share one deadline, counted from the first. Past it they fail with `ETIMEOUT`. */
export function withinBudget(resolve: Resolve, budgetMs: number): Resolve {
  let deadline: number | undefined
  return (name, type) =>
    new Promise((answer, fail) => {
      deadline ??= performance.now() + budgetMs
      const leftMs = deadline - performance.now()
      if (leftMs <= 0) return fail(dnsError('ETIMEOUT', name))
      const timer = setTimeout(() => fail(dnsError('ETIMEOUT', name)), leftMs)
      resolve(name, type)
        .then(answer, fail)
        .finally(() => clearTimeout(timer))
    })
}
