import type { Caller } from '@openagentemail/policy'
import { ApiError } from '@openagentemail/tool-schema'
import type { Backend } from '../backend.ts'
import type { HttpContext } from './context.ts'

const MAX_IP_LENGTH = 45

/** The last entry is the one that our own proxy added. Those before it are whatever the client claimed. */
export function clientIp({ env: { incoming } }: HttpContext, trustProxy: boolean): string {
  const forwarded = trustProxy ? String(incoming.headers['x-forwarded-for'] ?? '') : ''
  const last = forwarded.slice(forwarded.lastIndexOf(',') + 1).trim()
  return last.slice(0, MAX_IP_LENGTH) || (incoming.socket.remoteAddress ?? '')
}

export function bearerToken(c: HttpContext): string | undefined {
  return /^bearer +(.+)$/i.exec(c.env.incoming.headers.authorization ?? '')?.[1]
}

export async function bearerCaller(c: HttpContext, backend: Backend, ip: string): Promise<Caller> {
  const token = bearerToken(c)
  const caller = token && (await backend.authenticate(token))
  if (caller) return caller
  await backend.limit('preauth', ip)
  throw new ApiError('unauthorized', 'Send a valid token, as Authorization: Bearer <token>.')
}
