import { type Client, displayName } from '../protocol/client.ts'
import { unknownClient } from '../protocol/oauth-error.ts'
import { type Registration, registryFull } from '../protocol/registration.ts'
import type { GrantStore } from './store.ts'

const MAX_CLIENTS = 1000

export async function registerClient(
  store: GrantStore,
  registration: Registration,
  now: number,
): Promise<Registration> {
  const { client_id: id, client_name: name, redirect_uris: redirectUris } = registration
  const saved = await store.addClient(
    { id, name: displayName(name), redirectUris, createdAt: now },
    MAX_CLIENTS,
  )
  if (!saved) throw registryFull(MAX_CLIENTS)
  // Anyone may register, so a secret would prove nothing. RFC 7591 §3.2.1 lets us replace the method.
  return { ...registration, token_endpoint_auth_method: 'none' }
}

export async function findRegisteredClient(store: GrantStore, id: string): Promise<Client> {
  // Only a UUID's characters reach the store: PostgreSQL fails on a NUL.
  const client = /^[\da-f-]{36}$/.test(id) ? await store.findClient(id) : undefined
  if (!client) throw unknownClient()
  return client
}
