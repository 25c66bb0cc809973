import { describe, failure, MailServerError, type Server } from './mail-server-error.ts'
import { CONNECT_TIMEOUT_MS, type MailServerOptions } from './options.ts'

/** Microsoft's servers go on offering password logins after they have stopped taking them. */
const PASSWORDS_TURNED_OFF = /basic ?auth\w*( is)? ?(disabled|blocked)/i

/** Explains a refused login, given the SASL mechanisms that the server offered. */
export function loginFailure(server: Server, mechanisms: string[], words: string): MailServerError {
  if (server.token) return failure(server, 'login', words)
  const offersOauth = mechanisms.some((name) => name === 'XOAUTH2' || name === 'OAUTHBEARER')
  const offersPassword = mechanisms.some((name) => name === 'PLAIN' || name === 'LOGIN')
  if ((offersOauth && !offersPassword) || PASSWORDS_TURNED_OFF.test(words)) {
    return failure(server, 'oauth_required', words)
  }
  const hint = offersOauth ? ' (if the password is right, this provider needs OAuth or an app password)' : ''
  return failure(server, 'login', words + hint)
}

export async function fetchToken({ accessToken, user }: MailServerOptions): Promise<string | undefined> {
  try {
    return await accessToken?.()
  } catch (error) {
    throw new MailServerError('login', `No access token could be had for ${user}: ${describe(error)}`)
  }
}

/** One limit for all steps up to the login. `signal` aborts on any failure, to close what was opened. */
export async function withinConnectTimeout<T>(
  server: Server,
  { connectTimeoutMs = CONNECT_TIMEOUT_MS, tls }: MailServerOptions,
  connect: (signal: AbortSignal) => Promise<T>,
): Promise<T> {
  const failed = new AbortController()
  const hint = tls ? '' : ' (a port that expects TLS from the start stays silent without it)'
  let timer: NodeJS.Timeout | undefined
  try {
    return await new Promise((resolve, reject) => {
      const giveUp = (): void =>
        reject(failure(server, 'timeout', `not ready after ${connectTimeoutMs} ms${hint}`))
      timer = setTimeout(giveUp, connectTimeoutMs)
      connect(failed.signal).then(resolve, reject)
    })
  } catch (error) {
    failed.abort()
    throw error
  } finally {
    clearTimeout(timer)
  }
}
