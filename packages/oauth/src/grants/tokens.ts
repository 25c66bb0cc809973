import { isUrlClientId } from '../protocol/client.ts'
import { deadGrant, OAuthError } from '../protocol/oauth-error.ts'
import { optional, required } from '../protocol/params.ts'
import { newSecret, sha256 } from '../protocol/secrets.ts'
import { isSameUrl, type Site } from '../protocol/site.ts'
import {
  ACCESS_SECONDS,
  checkCodeProof,
  REFRESH_SECONDS,
  type TokenIssuer,
  type TokenReply,
  type TokenRequest,
} from '../protocol/token-request.ts'
import { findRegisteredClient } from './registered-clients.ts'
import type { Grant, GrantStore, StoredToken } from './store.ts'

const LIFETIME_SECONDS = { code: 600, access: ACCESS_SECONDS, refresh: REFRESH_SECONDS }

/** A client that refreshes twice at once is no thief, and keeps what the first call got. */
const REPLAY_GRACE_MS = 30_000

export type GrantVerdict =
  { kind: 'grant'; grant: Grant; expiresAt: number } | { kind: 'wrong_audience' } | { kind: 'invalid' }

export function checkResource(resource: string | undefined, site: Site): void {
  if (resource && isSameUrl(resource, site.resource)) return
  throw new OAuthError('invalid_target', `resource must be ${site.resource}`)
}

export function storedToken(
  kind: StoredToken['kind'],
  text: string,
  { grantId, audience }: Pick<StoredToken, 'grantId' | 'audience'>,
  now: number,
): StoredToken {
  const expiresAt = now + LIFETIME_SECONDS[kind] * 1000
  const hash = sha256(text)
  return { hash, kind, grantId, audience, expiresAt, spentAt: null, redirectUri: null, codeChallenge: null }
}

export async function verifyGrantToken(
  store: GrantStore,
  text: string,
  site: Site,
  now: number,
): Promise<GrantVerdict> {
  const found = await store.findToken(sha256(text))
  if (found?.token.kind !== 'access' || found.token.expiresAt <= now) return { kind: 'invalid' }
  if (found.token.audience !== site.resource) return { kind: 'wrong_audience' }
  return { kind: 'grant', grant: found.grant, expiresAt: found.token.expiresAt }
}

export function createGrantIssuer(
  store: GrantStore,
  { canRegister, now }: { canRegister: boolean; now: () => number },
): TokenIssuer {
  async function presented(
    kind: 'code' | 'refresh',
    text: string,
    { clientId, params, site }: TokenRequest,
  ): Promise<StoredToken | undefined> {
    // invalid_client is what tells an evicted client to register again.
    if (canRegister && !isUrlClientId(clientId)) await findRegisteredClient(store, clientId)
    checkResource(optional(params, 'resource'), site)
    const found = await store.findToken(sha256(text))
    if (found?.token.kind !== kind || found.grant.clientId !== clientId) return undefined
    return found.token.expiresAt > now() && found.token.audience === site.resource ? found.token : undefined
  }

  async function spend(token: StoredToken): Promise<TokenReply | undefined> {
    const [access, refresh, at] = [newSecret(), newSecret(), now()]
    const successors = [storedToken('access', access, token, at), storedToken('refresh', refresh, token, at)]
    if (!(await store.spendToken(token.hash, at, successors))) return undefined
    return { access_token: access, token_type: 'Bearer', expires_in: ACCESS_SECONDS, refresh_token: refresh }
  }

  return {
    async exchangeCode(request) {
      const code = await presented('code', required(request.params, 'code'), request)
      if (!code) throw deadGrant('code')
      // Proof comes first, or anyone who found a used code in a log could cut its client off.
      checkCodeProof(request.params, code)
      const reply = await spend(code)
      if (reply) return reply
      await store.deleteGrant(code.grantId, 'code_replayed')
      throw deadGrant('code')
    },

    async refresh(request) {
      const token = await presented('refresh', required(request.params, 'refresh_token'), request)
      const reply = token && (await spend(token))
      if (reply) return reply
      if (token?.spentAt && now() - token.spentAt > REPLAY_GRACE_MS) {
        await store.deleteGrant(token.grantId, 'refresh_token_replayed')
      }
      throw deadGrant('refresh token')
    },

    async revoke({ clientId, params }) {
      const found = await store.findToken(sha256(required(params, 'token')))
      // A spent token stays, or a thief could erase the sign that it was used.
      if (found?.grant.clientId === clientId && found.token.spentAt === null) {
        await store.deleteToken(found.token.hash)
      }
    },
  }
}
