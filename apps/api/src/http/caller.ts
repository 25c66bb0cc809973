import type { Caller } from '@openagentemail/policy'
import { ApiError } from '@openagentemail/tool-schema'
import type { HttpContext, HttpDeps } from './context.ts'

const MAX_IP_LENGTH = 45

/** The last entry is the one that our own proxy added. Those before it are whatever the client claimed. */
export function clientIp({ env: { incoming, trace } }: HttpContext, trustProxy: boolean): string {
  const forwarded = trustProxy ? String(incoming.headers['x-forwarded-for'] ?? '') : ''
  const last = forwarded.slice(forwarded.lastIndexOf(',') + 1).trim()
  trace.ip = last.slice(0, MAX_IP_LENGTH) || (incoming.socket.remoteAddress ?? '')
  return trace.ip
}

export function bearerToken(c: HttpContext): string | undefined {
  return /^bearer +(.+)$/i.exec(c.env.incoming.headers.authorization ?? '')?.[1]
}

/** A further way to tell who is calling. Undefined when the request does not use it, or not validly. */
export type Authenticator = (c: HttpContext) => Promise<Caller | undefined>

/** `others` are tried only after the backend's own tokens, which so pay nothing for them. */
export async function requireCaller(
  c: HttpContext,
  { backend, clientIp }: Pick<HttpDeps, 'backend' | 'clientIp'>,
  others: Authenticator[],
): Promise<Caller> {
  const token = bearerToken(c)
  let caller = token ? await backend.authenticate(token) : undefined
  for (const authenticate of others) caller ??= await authenticate(c)
  c.env.trace.caller = caller?.key
  if (caller) return caller
  await backend.limit('preauth', clientIp(c))
  throw new ApiError('unauthorized', 'Send a valid token, as Authorization: Bearer <token>.')
}
