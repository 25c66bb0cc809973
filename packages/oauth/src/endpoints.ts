import type { Context } from 'hono'
import { registerClient } from './grants/registered-clients.ts'
import type { GrantStore } from './grants/store.ts'
import { createGrantIssuer } from './grants/tokens.ts'
import { allowsRedirects, registerLoginClient } from './password-login/clients.ts'
import type { LoginRealm } from './password-login/realm.ts'
import { showLoginForm, submitLoginForm } from './password-login/sign-in.ts'
import { clientIn } from './password-login/state-file.ts'
import { createLoginIssuer } from './password-login/tokens.ts'
import { isUrlClientId } from './protocol/client.ts'
import {
  type Features,
  RESOURCE_METADATA_PATH,
  resourceMetadata,
  SERVER_METADATA_PATH,
  serverMetadata,
} from './protocol/discovery.ts'
import { unknownClient } from './protocol/oauth-error.ts'
import { bodyParams } from './protocol/params.ts'
import { type Registration, readRegistration } from './protocol/registration.ts'
import type { Endpoint } from './protocol/routes.ts'
import type { Site } from './protocol/site.ts'
import { credentialsOf, grantTypeOf, type TokenIssuer } from './protocol/token-request.ts'

export interface Realms {
  grants: { store: GrantStore; consentPath?: string } | undefined
  login: LoginRealm | undefined
  on: Features
  now(): number
}

/** Every path, and the choice of realm behind it. */
export function endpointsOf({ grants, login, on, now }: Realms): Endpoint[] {
  const canRegister = on.passwordLogin || on.grantRegistration
  const grantIssuer = grants && createGrantIssuer(grants.store, { canRegister, now })
  const loginIssuer = login && createLoginIssuer(login)

  function isLoginClient(id: string): boolean {
    return login !== undefined && !isUrlClientId(id) && clientIn(login.state.read(), id) !== undefined
  }

  function issuerFor(clientId: string): TokenIssuer {
    const issuer = isLoginClient(clientId) ? loginIssuer : grantIssuer
    if (!issuer) throw unknownClient()
    return issuer
  }

  async function authorize(c: Context, site: Site): Promise<Response> {
    const query = c.req.method === 'POST' ? `?${await bodyParams(c.req)}` : new URL(c.req.url).search
    const params = new URLSearchParams(query)
    if (login && (!grants || isLoginClient(params.get('client_id') ?? ''))) {
      return showLoginForm(c, login, params, site)
    }
    // Unchecked, so that nobody who has not signed in can make us fetch a URL.
    return c.redirect(`${grants?.consentPath ?? '/ui/oauth/authorize'}${query}`)
  }

  async function token(c: Context, site: Site): Promise<Response> {
    const params = await bodyParams(c.req)
    const grantType = grantTypeOf(params)
    const request = { ...credentialsOf(c.req, params), params, site }
    const issuer = issuerFor(request.clientId)
    return c.json(
      await (grantType === 'refresh_token' ? issuer.refresh(request) : issuer.exchangeCode(request)),
    )
  }

  async function revoke(c: Context, site: Site): Promise<Response> {
    const params = await bodyParams(c.req)
    const request = { ...credentialsOf(c.req, params), params, site }
    await issuerFor(request.clientId).revoke(request)
    return c.body(null, 200)
  }

  /** Only one registration path can be advertised, so on that one the redirect URIs pick the realm. */
  async function registerEither(c: Context, realm: LoginRealm): Promise<Response> {
    const registration = await registrationOf(c)
    const saved =
      grants && on.grantRegistration && !allowsRedirects(realm, registration.redirect_uris)
        ? registerClient(grants.store, registration, now())
        : registerLoginClient(realm, registration)
    return c.json(await saved, 201)
  }

  async function registerForGrants(c: Context, store: GrantStore): Promise<Response> {
    return c.json(await registerClient(store, await registrationOf(c), now()), 201)
  }

  async function registrationOf(c: Context): Promise<Registration> {
    return readRegistration(await c.req.arrayBuffer(), now())
  }

  const post = (path: string, handle: Endpoint['handle']): Endpoint => ({ path, kind: 'client', handle })
  const document = (path: string, describe: typeof serverMetadata): Endpoint[] =>
    [path, `${path}/mcp`].map((path) => ({
      path,
      kind: 'document',
      handle: (c, site) => c.json(describe(site, on)),
    }))

  const endpoints: Endpoint[] = [
    ...document(RESOURCE_METADATA_PATH, resourceMetadata),
    ...document(SERVER_METADATA_PATH, serverMetadata),
    { path: '/authorize', kind: 'page', handle: authorize },
  ]
  if (grants) endpoints.push(post('/oauth/token', token), post('/oauth/revoke', revoke))
  if (grants && on.grantRegistration)
    endpoints.push(post('/oauth/register', (c) => registerForGrants(c, grants.store)))
  if (login) {
    endpoints.push(
      post('/token', token),
      post('/revoke', revoke),
      post('/register', (c) => registerEither(c, login)),
      { path: '/login', kind: 'form', handle: (c, site) => submitLoginForm(c, login, site) },
    )
  }
  return endpoints
}
