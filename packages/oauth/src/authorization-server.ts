import type { Context, Hono } from 'hono'
import { endpointsOf } from './endpoints.ts'
import type { DocumentOptions } from './grants/client-documents.ts'
import { type Consent, createConsent } from './grants/consent.ts'
import type { GrantStore } from './grants/store.ts'
import { type GrantVerdict, verifyGrantToken } from './grants/tokens.ts'
import { openLoginRealm, type PasswordLoginOptions } from './password-login/realm.ts'
import { type LoginVerdict, verifyLoginToken } from './password-login/tokens.ts'
import { challenge } from './protocol/discovery.ts'
import { routesOf } from './protocol/routes.ts'
import { type Site, siteAt } from './protocol/site.ts'

export interface GrantOptions extends DocumentOptions {
  store: GrantStore
  /** The host's consent page. Default: `/ui/oauth/authorize`. */
  consentPath?: string
  dynamicRegistration?: boolean
}

export interface AuthorizationServerOptions {
  /** The public origin, such as `https://mail.example.com`. The protected resource is its `/mcp`. */
  baseUrl(c: Context): string
  grants?: GrantOptions
  passwordLogin?: PasswordLoginOptions
  /** Gets the cause of each 503, which the client is not told. Default: `console.error`. */
  onError?: (error: unknown, c: Context) => void
  /** Epoch milliseconds. */
  now?: () => number
}

export type Verdict = GrantVerdict | LoginVerdict

export interface AuthorizationServer extends Consent {
  /** Mount with `app.route('/', routes)`. */
  routes: Hono
  /** Every path that `routes` serves. */
  paths: string[]
  /** The `WWW-Authenticate` value for a 401 from the protected resource. */
  challenge(base: string): string
  /** Rejects only when a store cannot be read. */
  verify(token: string, base: string): Promise<Verdict>
}

/** Throws, naming the cause, on a bad option or a damaged state or users file. */
export function createAuthorizationServer(options: AuthorizationServerOptions): AuthorizationServer {
  const {
    grants,
    passwordLogin,
    baseUrl,
    onError = (error) => console.error(error),
    now = Date.now,
  } = options
  const login = passwordLogin && openLoginRealm(passwordLogin, now)
  const on = {
    grants: grants !== undefined,
    grantRegistration: grants?.dynamicRegistration ?? false,
    passwordLogin: login !== undefined,
  }
  // Clients file their credentials under the issuer, and the shim's ends in a slash.
  const siteOf = (base: string): Site => siteAt(base, { slashedIssuer: on.passwordLogin })
  const endpoints = grants || login ? endpointsOf({ grants, login, on, now }) : []

  return {
    ...createConsent(grants, siteOf, now),
    routes: routesOf(endpoints, (c) => siteOf(baseUrl(c)), onError),
    paths: endpoints.map(({ path }) => path),
    challenge: (base) => challenge(siteOf(base), on),

    async verify(token, base) {
      // Signed tokens have two parts; a grant's is one run of base64url.
      const signed = token.includes('.')
      if (signed && login) return verifyLoginToken(login, token, siteOf(base))
      if (!signed && grants) return verifyGrantToken(grants.store, token, siteOf(base), now())
      return { kind: 'invalid' }
    },
  }
}
