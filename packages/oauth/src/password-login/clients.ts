import { type Client, displayName } from '../protocol/client.ts'
import { OAuthError, unknownClient } from '../protocol/oauth-error.ts'
import { isListedRedirect } from '../protocol/redirect-uri.ts'
import { type Registration, registryFull } from '../protocol/registration.ts'
import { isSameSecret, newSecret } from '../protocol/secrets.ts'
import type { TokenRequest } from '../protocol/token-request.ts'
import type { LoginRealm } from './realm.ts'
import { clientIn, type State, sessionIn, without } from './state-file.ts'

const MAX_CLIENTS = 200

export function allowsRedirects(realm: LoginRealm, uris: string[]): boolean {
  return uris.every((uri) => isListedRedirect(uri, realm.allowedRedirectUris))
}

export async function registerLoginClient(
  realm: LoginRealm,
  registration: Registration,
): Promise<Registration> {
  if (!allowsRedirects(realm, registration.redirect_uris)) {
    throw new OAuthError(
      'invalid_redirect_uri',
      "A redirect URI is not on this server's list of allowed ones.",
    )
  }
  // The default of RFC 7591 §2.
  const method = registration.token_endpoint_auth_method ?? 'client_secret_basic'
  const record = {
    ...registration,
    token_endpoint_auth_method: method,
    ...(method !== 'none' && { client_secret: newSecret(), client_secret_expires_at: 0 }),
  }
  const signingIn = await realm.codes.clientIds()
  await realm.state.update((state) => {
    const evicted =
      Object.keys(state.clients).length >= MAX_CLIENTS && oldestIdleClient(realm, state, signingIn)
    return {
      ...state,
      clients: { ...without(state.clients, (id) => id === evicted), [record.client_id]: record },
    }
  })
  return record
}

export function findLoginClient(realm: LoginRealm, id: string): Client {
  const record = clientIn(realm.state.read(), id)
  if (!record) throw unknownClient()
  // Taking a URI off the list also closes it to clients that registered earlier.
  const redirectUris = record.redirect_uris.filter((uri) => allowsRedirects(realm, [uri]))
  return { id, name: displayName(record.client_name), redirectUris }
}

/** Takes the secret from the body or the header, whichever method was registered: clients mix them up. */
export function authenticateClient(realm: LoginRealm, { clientId, clientSecret }: TokenRequest): void {
  const record = clientIn(realm.state.read(), clientId)
  if (!record) throw unknownClient()
  const { token_endpoint_auth_method: method, client_secret: secret } = record
  if (method === 'none' || (!method && !secret)) return
  if (!secret || !isSameSecret(clientSecret ?? '', secret)) {
    throw new OAuthError('invalid_client', 'The client secret is missing or wrong.')
  }
}

function oldestIdleClient(realm: LoginRealm, state: State, signingIn: string[]): string {
  const sessions = Object.keys(state.refresh).flatMap((hash) => sessionIn(state, hash) ?? [])
  const live = sessions.filter(({ exp }) => exp * 1000 > realm.now())
  const inUse = new Set([...live.map(({ cid }) => cid), ...signingIn])
  const issuedAt = (id: string): number => clientIn(state, id)?.client_id_issued_at ?? 0
  const idle = Object.keys(state.clients).filter((id) => !inUse.has(id))
  const [oldest] = idle.sort((a, b) => issuedAt(a) - issuedAt(b))
  if (!oldest) throw registryFull(MAX_CLIENTS)
  return oldest
}
