import type { Client } from './client.ts'
import { OAuthError } from './oauth-error.ts'
import { optional, required, scopesOf } from './params.ts'
import { isListedRedirect } from './redirect-uri.ts'
import type { Site } from './site.ts'

export interface AuthorizationRequest {
  kind: 'request'
  client: Client
  redirectUri: string
  state: string | undefined
  codeChallenge: string
  resource: string | undefined
  scopes: string[]
}

/** Send the browser to `url`. */
export interface Redirect {
  kind: 'redirect'
  url: string
}

/** Show `message` and go nowhere: the client or its redirect URI cannot be trusted. */
export interface ErrorPage {
  kind: 'error'
  error: string
  message: string
}

/** What a realm adds to the checks. Each throws an OAuthError to refuse. */
export interface AuthorizationRules {
  findClient(clientId: string): Client | Promise<Client>
  checkResource(resource: string | undefined, site: Site): void
  /** Lets a client with one redirect URI leave it out (RFC 6749 §3.1.2.3). */
  impliedRedirectUri: boolean
}

export async function readAuthorizationRequest(
  params: URLSearchParams,
  site: Site,
  rules: AuthorizationRules,
): Promise<AuthorizationRequest | Redirect | ErrorPage> {
  let trusted: { redirectUri: string; state: string | undefined } | undefined
  try {
    const client = await rules.findClient(required(params, 'client_id'))
    const redirectUri = redirectUriOf(params, client, rules)
    trusted = { redirectUri, state: params.get('state') || undefined }
    if (required(params, 'response_type') !== 'code') {
      throw new OAuthError('unsupported_response_type', 'response_type must be code.')
    }
    const codeChallenge = codeChallengeOf(params)
    const resource = optional(params, 'resource')
    rules.checkResource(resource, site)
    return { kind: 'request', client, ...trusted, codeChallenge, resource, scopes: scopesOf(params) ?? [] }
  } catch (error) {
    if (!(error instanceof OAuthError)) throw error
    if (trusted) return redirectBack(trusted, site, error.fields)
    return { kind: 'error', error: error.code, message: error.message }
  }
}

export function redirectBack(
  { redirectUri, state }: Pick<AuthorizationRequest, 'redirectUri' | 'state'>,
  site: Site,
  fields: Record<string, string>,
): Redirect {
  const query = new URLSearchParams({ ...fields, ...(state && { state }), iss: site.issuer })
  // Appended as text, so that the client's own query reaches it byte for byte.
  return { kind: 'redirect', url: `${new URL(redirectUri)}${redirectUri.includes('?') ? '&' : '?'}${query}` }
}

function redirectUriOf(params: URLSearchParams, client: Client, rules: AuthorizationRules): string {
  const implied = rules.impliedRedirectUri && client.redirectUris.length === 1 && client.redirectUris[0]
  const uri = optional(params, 'redirect_uri') ?? (implied || required(params, 'redirect_uri'))
  if (isListedRedirect(uri, client.redirectUris)) return uri
  throw new OAuthError('invalid_redirect_uri', 'redirect_uri is not one that this client may use.')
}

function codeChallengeOf(params: URLSearchParams): string {
  const challenge = required(params, 'code_challenge')
  if (optional(params, 'code_challenge_method') !== 'S256') {
    throw new OAuthError('invalid_request', 'code_challenge_method must be S256.')
  }
  if (/^[\w-]{43}$/.test(challenge)) return challenge
  throw new OAuthError('invalid_request', 'code_challenge must be a SHA-256 hash in unpadded base64url.')
}
