import { unescape as percentDecode } from 'node:querystring'
import type { HonoRequest } from 'hono'
import { OAuthError } from './oauth-error.ts'
import { optional, required } from './params.ts'
import { isSameSecret, sha256 } from './secrets.ts'
import type { Site } from './site.ts'

export const ACCESS_SECONDS = 3600
export const REFRESH_SECONDS = 30 * 24 * 3600

/** A client's call to the token or revocation endpoint. */
export interface TokenRequest {
  clientId: string
  clientSecret: string | undefined
  params: URLSearchParams
  site: Site
}

export interface TokenReply {
  access_token: string
  token_type: 'Bearer' | 'bearer'
  expires_in: number
  refresh_token: string
  scope?: string
}

/** A realm's side of those two endpoints. */
export interface TokenIssuer {
  exchangeCode(request: TokenRequest): Promise<TokenReply>
  refresh(request: TokenRequest): Promise<TokenReply>
  revoke(request: TokenRequest): Promise<void>
}

export function grantTypeOf(params: URLSearchParams): 'authorization_code' | 'refresh_token' {
  const type = required(params, 'grant_type')
  if (type === 'authorization_code' || type === 'refresh_token') return type
  throw new OAuthError('unsupported_grant_type', 'grant_type must be authorization_code or refresh_token.')
}

export function credentialsOf(
  request: HonoRequest,
  params: URLSearchParams,
): Pick<TokenRequest, 'clientId' | 'clientSecret'> {
  const basic = /^basic +(\S+)$/i.exec(request.header('authorization') ?? '')?.[1]
  if (!basic)
    return { clientId: required(params, 'client_id'), clientSecret: optional(params, 'client_secret') }
  // Both halves are form-encoded first (RFC 6749 §2.3.1).
  const [id = '', ...secret] = Buffer.from(basic, 'base64').toString().split(':')
  const clientId = percentDecode(id)
  if ((optional(params, 'client_id') ?? clientId) !== clientId) {
    throw new OAuthError('invalid_request', 'client_id differs from the one in the Authorization header.')
  }
  return { clientId, clientSecret: percentDecode(secret.join(':')) }
}

/** Throws unless the request comes from whoever asked for the code. */
export function checkCodeProof(
  params: URLSearchParams,
  code: { codeChallenge: string | null; redirectUri: string | null },
): void {
  if (!isSameSecret(sha256(required(params, 'code_verifier'), 'base64url'), code.codeChallenge ?? '')) {
    throw new OAuthError('invalid_grant', 'code_verifier does not match the code_challenge.')
  }
  // OAuth 2.1 clients leave it out: PKCE has already tied the code to its request.
  if ((optional(params, 'redirect_uri') ?? code.redirectUri) !== code.redirectUri) {
    throw new OAuthError('invalid_grant', 'redirect_uri differs from the one that was authorized.')
  }
}
