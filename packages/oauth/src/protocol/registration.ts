import { randomUUID } from 'node:crypto'
import * as v from 'valibot'
import { parseJsonObject } from './json.ts'
import { OAuthError } from './oauth-error.ts'
import { redirectKind } from './redirect-uri.ts'

export const AUTH_METHODS = ['none', 'client_secret_post', 'client_secret_basic'] as const

/** A registration is saved as it came, and JSON.stringify overflows the stack on deep nesting. */
const MAX_DEPTH = 16

const listHolding = (item: string): v.GenericSchema<string[]> => v.pipe(v.array(v.string()), v.includes(item))

const Metadata = v.looseObject({
  redirect_uris: v.pipe(v.array(v.string()), v.nonEmpty()),
  client_name: v.nullish(v.string()),
  token_endpoint_auth_method: v.nullish(v.picklist(AUTH_METHODS)),
  grant_types: v.nullish(listHolding('authorization_code')),
  response_types: v.nullish(listHolding('code')),
})

/** The client's own metadata, with the id we gave it. */
export type Registration = v.InferOutput<typeof Metadata> & { client_id: string; client_id_issued_at: number }

/** Reads an RFC 7591 registration request. */
export function readRegistration(bytes: ArrayBuffer, now: number): Registration {
  const body = parseJsonObject(bytes)
  if (!body) throw new OAuthError('invalid_client_metadata', 'The body is not a JSON object.')
  if (isDeeperThan(MAX_DEPTH, body)) {
    throw new OAuthError('invalid_client_metadata', `The body is nested more than ${MAX_DEPTH} deep.`)
  }
  // The server alone chooses credentials.
  const { client_secret, client_secret_expires_at, ...offered } = body
  const result = v.safeParse(Metadata, offered)
  if (!result.success) {
    const [issue] = result.issues
    const field = String(issue.path?.[0].key)
    throw new OAuthError(
      field === 'redirect_uris' ? 'invalid_redirect_uri' : 'invalid_client_metadata',
      `${field}: ${issue.message.replaceAll('"', '')}.`,
    )
  }
  if (result.output.redirect_uris.some((uri) => redirectKind(uri) === 'refused')) {
    throw new OAuthError(
      'invalid_redirect_uri',
      "A redirect URI must be https, http on loopback or an app's own scheme, with no fragment or user name.",
    )
  }
  return { ...result.output, client_id: randomUUID(), client_id_issued_at: Math.floor(now / 1000) }
}

export function registryFull(limit: number): OAuthError {
  return new OAuthError(
    'temporarily_unavailable',
    `The limit of ${limit} registered clients is reached, and all are in use. Revoke one first.`,
  )
}

function isDeeperThan(levels: number, value: unknown): boolean {
  if (typeof value !== 'object' || value === null) return false
  return levels === 0 || Object.values(value).some((inner) => isDeeperThan(levels - 1, inner))
}
