import type { GuardedFetch, GuardedResponse } from '@openagentemail/net/fetch'
import * as v from 'valibot'
import { type Client, displayName } from '../protocol/client.ts'
import { parseJsonObject } from '../protocol/json.ts'
import { OAuthError } from '../protocol/oauth-error.ts'
import { redirectKind } from '../protocol/redirect-uri.ts'

const MAX_URL_LENGTH = 2048
const MAX_BYTES = 5 * 1024
const TIMEOUT_MS = 10_000
const MIN_CACHE_SECONDS = 60
const MAX_CACHE_SECONDS = 7 * 24 * 3600
const MAX_CACHED = 256

const Document = v.object({
  client_id: v.string(),
  client_name: v.pipe(v.string(), v.nonEmpty()),
  redirect_uris: v.pipe(v.array(v.string()), v.nonEmpty()),
  token_endpoint_auth_method: v.nullish(v.string(), 'none'),
  token_endpoint_auth_methods_supported: v.nullish(v.array(v.string()), []),
})

export interface DocumentOptions {
  fetch: GuardedFetch['fetch']
  /** Lets a client's document live on a private address, where plain http is accepted too. */
  allowPrivate?: boolean
}

/** Finds the client whose id is the URL of its metadata document. */
export function createDocumentReader(
  { fetch, allowPrivate = false }: DocumentOptions,
  now: () => number,
): (url: string) => Promise<Client> {
  const cache = new Map<string, { client: Client; expiresAt: number }>()

  return async (url) => {
    const cached = cache.get(url)
    if (cached && cached.expiresAt > now()) return cached.client
    checkUrl(url, allowPrivate)
    const reply = await fetch(url, {
      headers: { accept: 'application/json', 'user-agent': 'openagentemail' },
      allowPrivate,
      maxBytes: MAX_BYTES,
      timeoutMs: TIMEOUT_MS,
    }).catch((error: Error) => {
      throw badDocument(`could not be fetched. ${error.message}`)
    })
    const client = readDocument(url, reply)
    cache.delete(url)
    const [oldest] = cache.keys()
    if (oldest && cache.size >= MAX_CACHED) cache.delete(oldest)
    cache.set(url, { client, expiresAt: now() + cacheSeconds(reply.headers) * 1000 })
    return client
  }
}

function checkUrl(text: string, allowHttp: boolean): void {
  const url = text.length <= MAX_URL_LENGTH && URL.canParse(text) ? new URL(text) : undefined
  const secure = url?.protocol === 'https:' || allowHttp
  // Whatever the parser drops or rewrites makes the two differ.
  if (url && secure && url.pathname !== '/' && text === url.origin + url.pathname) return
  throw new OAuthError(
    'invalid_client',
    'client_id must be an https URL in its plain form: with a path, and no query, fragment, user name or dot segments.',
  )
}

function readDocument(url: string, reply: GuardedResponse): Client {
  if (reply.status !== 200) throw badDocument(`answered ${reply.status} instead of 200.`)
  const body = parseJsonObject(reply.body)
  if (!body) throw badDocument('is not a JSON object.')
  if (Object.keys(body).some((key) => key.startsWith('client_secret'))) {
    throw badDocument('is public, so it must not hold a client_secret.')
  }
  const result = v.safeParse(Document, body)
  if (!result.success) throw badDocument(`has no valid ${result.issues[0].path?.[0].key}.`)
  const document = result.output
  if (document.client_id !== url) throw badDocument('has a client_id that is not its own URL.')
  // ChatGPT names private_key_jwt as its method, and lists none among those it supports.
  const methods = [document.token_endpoint_auth_method, ...document.token_endpoint_auth_methods_supported]
  if (!methods.includes('none')) throw badDocument('must support the token_endpoint_auth_method none.')
  const redirectUris = document.redirect_uris.filter((uri) => redirectKind(uri) === 'web')
  if (redirectUris.length === 0)
    throw badDocument('lists no redirect URI that is https, or http on loopback.')
  return { id: url, name: displayName(document.client_name), redirectUris }
}

function cacheSeconds(headers: Headers): number {
  const control = headers.get('cache-control') ?? ''
  const maxAge = /no-store|no-cache/i.test(control) ? 0 : Number(/\bmax-age=(\d+)/i.exec(control)?.[1] ?? 0)
  return Math.min(Math.max(maxAge, MIN_CACHE_SECONDS), MAX_CACHE_SECONDS)
}

function badDocument(fault: string): OAuthError {
  return new OAuthError('invalid_client', `The client's metadata document ${fault}`)
}
