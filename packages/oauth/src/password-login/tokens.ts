import * as v from 'valibot'
import { deadGrant, OAuthError } from '../protocol/oauth-error.ts'
import { optional, required, scopesOf } from '../protocol/params.ts'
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
import { authenticateClient } from './clients.ts'
import type { LoginRealm } from './realm.ts'
import { clientIn, Session, type State, sessionIn, without } from './state-file.ts'

const AccessClaims = v.object({ typ: v.literal('at'), ...Session.entries })

export type LoginVerdict =
  | {
      kind: 'login'
      clientId: string
      user: string | null
      scopes: string[]
      issuedAt: number
      expiresAt: number
    }
  | { kind: 'invalid' }

export function checkResource(resource: string | undefined, site: Site): void {
  if (!isOwnAudience(resource, site))
    throw new OAuthError('invalid_target', `resource must be ${site.resource}`)
}

export function verifyLoginToken(realm: LoginRealm, token: string, site: Site): LoginVerdict {
  const claims = realm.signer.open(token, AccessClaims)
  if (!claims || !clientIn(realm.state.read(), claims.cid) || lostUser(realm, claims))
    return { kind: 'invalid' }
  if (!isOwnAudience(claims.aud, site)) return { kind: 'invalid' }
  const { cid, sub, scp, exp } = claims
  // The shim's tokens have no `iat`.
  const issuedAt = (exp - ACCESS_SECONDS) * 1000
  return {
    kind: 'login',
    clientId: cid,
    user: sub ?? realm.defaultUser,
    scopes: scp,
    issuedAt,
    expiresAt: exp * 1000,
  }
}

export function createLoginIssuer(realm: LoginRealm): TokenIssuer {
  const seconds = (): number => Math.floor(realm.now() / 1000)

  function admit(request: TokenRequest): void {
    authenticateClient(realm, request)
    checkResource(optional(request.params, 'resource'), request.site)
  }

  function isUsable(session: Omit<Session, 'exp'>, { clientId, site }: TokenRequest): boolean {
    return session.cid === clientId && isOwnAudience(session.aud, site) && !lostUser(realm, session)
  }

  /** Saves a new refresh token and drops the `spent` one, in one write. */
  async function issue({ cid, scp, aud, sub }: Omit<Session, 'exp'>, spent?: string): Promise<TokenReply> {
    const [refreshToken, iat] = [newSecret(), seconds()]
    await realm.state.update((state): State => {
      if (spent && !sessionIn(state, spent)) throw deadGrant('refresh token')
      const isExpired = (hash: string): boolean => (sessionIn(state, hash)?.exp ?? Infinity) <= iat
      const inherited = spent ? (state.refresh[spent] as object) : {}
      const record = { ...inherited, cid, scp, aud, sub, exp: iat + REFRESH_SECONDS }
      const kept = without(state.refresh, (hash) => hash === spent || isExpired(hash))
      return { ...state, refresh: { ...kept, [sha256(refreshToken)]: record } }
    })
    return {
      access_token: realm.signer.sign({ typ: 'at', cid, scp, aud, exp: iat + ACCESS_SECONDS, sub, iat }),
      token_type: 'bearer',
      expires_in: ACCESS_SECONDS,
      refresh_token: refreshToken,
      ...(scp.length > 0 && { scope: scp.join(' ') }),
    }
  }

  return {
    async exchangeCode(request) {
      admit(request)
      const text = required(request.params, 'code')
      const code = await realm.codes.find(text)
      if (!code || !isUsable(code.session, request)) throw deadGrant('code')
      checkCodeProof(request.params, code)
      const putBack = await realm.codes.take(text)
      if (!putBack) throw deadGrant('code')
      return issue(code.session).catch(async (error: unknown) => {
        await putBack()
        throw error
      })
    },

    async refresh(request) {
      admit(request)
      const hash = sha256(required(request.params, 'refresh_token'))
      const session = sessionIn(realm.state.read(), hash)
      if (!session || session.exp <= seconds() || !isUsable(session, request))
        throw deadGrant('refresh token')
      // Scopes open nothing here, so asking for more gets what was granted instead of a sign-out.
      const asked = scopesOf(request.params) ?? session.scp
      return issue({ ...session, scp: session.scp.filter((scope) => asked.includes(scope)) }, hash)
    },

    async revoke(request) {
      authenticateClient(realm, request)
      const hash = sha256(required(request.params, 'token'))
      await realm.state.update((state) =>
        sessionIn(state, hash)?.cid === request.clientId
          ? { ...state, refresh: without(state.refresh, (key) => key === hash) }
          : state,
      )
    },
  }
}

function isOwnAudience(audience: string | null | undefined, site: Site): boolean {
  return audience == null || isSameUrl(audience, site.resource) || isSameUrl(audience, site.base)
}

/** Removing a user ends their access. */
function lostUser(realm: LoginRealm, { sub }: Pick<Session, 'sub'>): boolean {
  return sub != null && !realm.users.has(sub)
}
