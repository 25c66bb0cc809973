import type { Accounts } from '@openagentemail/accounts'
import { type Authenticator, bearerToken } from '../http/caller.ts'
import type { OAuth } from '../http/oauth.ts'

/** AUTH_TOKEN, a token from `clients add`, or an access token from the password login. */
export function accountAuthenticator({ clients }: Accounts, oauth: OAuth | undefined): Authenticator {
  return async (c) => {
    const token = bearerToken(c)
    if (!token) return undefined
    const caller = clients.authenticate(token)
    if (caller || !oauth) return caller
    const verdict = await oauth.verify(token, oauth.baseUrl(c))
    if (verdict.kind !== 'login') return undefined
    const { clientId, user, issuedAt } = verdict
    return clients.forLogin({ clientId, user: user ?? undefined, issuedAt: new Date(issuedAt) })
  }
}
