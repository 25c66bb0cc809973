import { lookup } from 'node:dns/promises'
import { isIP, type LookupFunction } from 'node:net'
import type { Agent, Dispatcher } from 'undici'
import { type AddressRules, decideAddresses } from './addresses.ts'
import { FetchError } from './fetch-error.ts'

export type Resolve = (hostname: string) => Promise<string[]>

export interface GuardedRequest {
  method?: string
  headers?: Record<string, string>
  body?: string | Uint8Array
  allowPrivate: boolean
  /** Lets anyone on the path read the request. For an http URL that the owner configured. */
  insecureAllowPublicHttp?: boolean
  /** For the whole exchange: look-up, connection and the last byte of the reply. */
  timeoutMs: number
  maxBytes: number
  /** Cut a reply at `maxBytes` instead of failing. */
  truncate?: boolean
  /** Aborting rejects with the signal's own reason. */
  signal?: AbortSignal
}

export interface GuardedResponse {
  status: number
  headers: Headers
  body: Buffer
}

export interface GuardedFetch {
  /** Follows no redirect: a 3xx is returned like any other status. */
  fetch(url: string | URL, request: GuardedRequest): Promise<GuardedResponse>
  /** The decision `fetch` would make now, without connecting. `private`: some address is private. */
  check(url: string | URL, rules: { allowPrivate: boolean }): Promise<{ private: boolean }>
  /** Closes pooled connections and fails requests in flight. */
  close(): Promise<void>
}

export function createGuardedFetch({ resolve = resolveBySystem }: { resolve?: Resolve } = {}): GuardedFetch {
  // One pool per set of rules, so that a connection is only reused under the rules that admitted it.
  const agents = new Map<string, Agent>()

  async function agentFor(rules: AddressRules): Promise<Agent> {
    // A megabyte of code, which a server with no webhook never needs.
    const { Agent } = await import('undici')
    const key = `${rules.allowPrivate} ${rules.encrypted}`
    const agent =
      agents.get(key) ??
      new Agent({ autoSelectFamily: true, connect: { lookup: guardedLookup(resolve, rules) } })
    agents.set(key, agent)
    return agent
  }

  return {
    async fetch(input, request) {
      const { url, host, rules } = readTarget(input, request.allowPrivate)
      if (request.insecureAllowPublicHttp) rules.encrypted = true
      // Node calls no look-up for an IP literal.
      if (isIP(host)) decideAddresses(host, [host], rules)
      try {
        const agent = await agentFor(rules)
        return await withDeadline(host, request, (signal) => exchange(agent, url, request, signal))
      } catch (cause) {
        if (cause instanceof FetchError || request.signal?.aborted) throw cause
        const { code, message } = cause as NodeJS.ErrnoException
        const reason = code?.endsWith('_TIMEOUT') ? 'timeout' : 'network'
        throw new FetchError(reason, `The request to ${host} failed: ${message || code}`, { cause })
      }
    },

    async check(input, { allowPrivate }) {
      const { host, rules } = readTarget(input, allowPrivate)
      return decideAddresses(host, await addressesOf(host, resolve), rules)
    },

    async close() {
      await Promise.all([...agents.values()].map((agent) => agent.destroy()))
    },
  }
}

function readTarget(
  input: string | URL,
  allowPrivate: boolean,
): { url: URL; host: string; rules: AddressRules } {
  const url = URL.canParse(String(input)) ? new URL(input) : undefined
  if (url?.protocol !== 'https:' && url?.protocol !== 'http:') {
    throw new FetchError('forbidden_address', 'The target is not an http or https URL.')
  }
  const host = url.hostname.replace(/^\[|\]$/g, '')
  return { url, host, rules: { allowPrivate, encrypted: url.protocol === 'https:' } }
}

async function resolveBySystem(hostname: string): Promise<string[]> {
  return (await lookup(hostname, { all: true })).map(({ address }) => address)
}

async function addressesOf(host: string, resolve: Resolve): Promise<string[]> {
  try {
    return isIP(host) ? [host] : await resolve(host)
  } catch (cause) {
    throw new FetchError('unresolvable', `The name ${host} could not be resolved.`, { cause })
  }
}

/** The socket gets the very addresses that were checked, so DNS cannot change its answer in between. */
function guardedLookup(resolve: Resolve, rules: AddressRules): LookupFunction {
  return (host, _options, callback) => {
    addressesOf(host, resolve)
      .then((addresses) => {
        decideAddresses(host, addresses, rules)
        return addresses.map((address) => ({ address, family: isIP(address) }))
      })
      .then(
        (checked) => callback(null, checked),
        (error: Error) => callback(error, []),
      )
  }
}

async function withDeadline<T>(
  host: string,
  { timeoutMs, signal }: GuardedRequest,
  work: (signal: AbortSignal) => Promise<T>,
): Promise<T> {
  signal?.throwIfAborted()
  const stop = new AbortController()
  const cancel = (): void => stop.abort(signal?.reason)
  const timer = setTimeout(
    () => stop.abort(new FetchError('timeout', `${host} did not answer within ${timeoutMs} ms.`)),
    timeoutMs,
  )
  signal?.addEventListener('abort', cancel)
  try {
    // undici heeds a signal only once it is connected.
    return await new Promise((resolve, reject) => {
      stop.signal.addEventListener('abort', () => reject(stop.signal.reason))
      work(stop.signal).then(resolve, reject)
    })
  } finally {
    clearTimeout(timer)
    signal?.removeEventListener('abort', cancel)
  }
}

async function exchange(
  agent: Dispatcher,
  url: URL,
  { method = 'GET', headers, body, maxBytes, truncate }: GuardedRequest,
  signal: AbortSignal,
): Promise<GuardedResponse> {
  const path = url.pathname + url.search
  const reply = await agent.request({ origin: url.origin, path, method, headers, body, signal })
  const chunks: Buffer[] = []
  let size = 0
  for await (const chunk of reply.body as AsyncIterable<Buffer>) {
    chunks.push(chunk)
    size += chunk.length
    if (size <= maxBytes) continue
    if (truncate) break
    throw new FetchError('too_large', `The reply from ${url.hostname} is over ${maxBytes} bytes.`)
  }
  return {
    status: reply.statusCode,
    headers: new Headers(
      Object.entries(reply.headers).map(([name, value]) => [name, [value].flat().join(', ')]),
    ),
    body: Buffer.concat(chunks, Math.min(size, maxBytes)),
  }
}
