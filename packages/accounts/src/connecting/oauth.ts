import { ApiError } from '@openagentemail/tool-schema'
import * as oauth from 'oauth4webapi'
import type { OAuthGrant } from '../config/account.ts'
import type { AccountStore } from '../config/store.ts'
import type { Context } from '../context.ts'

export type OAuthClient = Omit<OAuthGrant, 'refreshToken'>

/** All that finishing needs, as data, because another replica may be the one to finish. */
export interface Authorization {
  client: OAuthClient
  redirectUri: string
  state: string
  verifier: string
}

const TIMEOUT_MS = 20_000
const EXPIRY_MARGIN_SEC = 60

function providerOf({ provider, tenant = 'common' }: OAuthClient): {
  server: oauth.AuthorizationServer & { authorization_endpoint: string }
  scope: string
  /** What the provider must be asked for a refresh token. */
  asks: Record<string, string>
} {
  if (provider === 'gmail') {
    const server = {
      issuer: 'https://accounts.google.com',
      authorization_endpoint: 'https://accounts.google.com/o/oauth2/v2/auth',
      token_endpoint: 'https://oauth2.googleapis.com/token',
    }
    return { server, scope: 'https://mail.google.com/', asks: { access_type: 'offline', prompt: 'consent' } }
  }
  const base = `https://login.microsoftonline.com/${encodeURIComponent(tenant)}`
  const server = {
    issuer: `${base}/v2.0`,
    authorization_endpoint: `${base}/oauth2/v2.0/authorize`,
    token_endpoint: `${base}/oauth2/v2.0/token`,
  }
  const scope =
    'offline_access https://outlook.office.com/IMAP.AccessAsUser.All https://outlook.office.com/SMTP.Send'
  return { server, scope, asks: {} }
}

function authenticationOf({ clientSecret }: OAuthClient): oauth.ClientAuth {
  return clientSecret ? oauth.ClientSecretPost(clientSecret) : oauth.None()
}

function requestOptions({ fetch }: Context): oauth.TokenEndpointRequestOptions {
  return { [oauth.customFetch]: fetch, signal: AbortSignal.timeout(TIMEOUT_MS) }
}

function explained(error: unknown): ApiError {
  const refused =
    error instanceof oauth.ResponseBodyError || error instanceof oauth.AuthorizationResponseError
  const message = refused
    ? `The provider refused: ${error.error_description ?? error.error}. The owner must authorise the account again.`
    : `The provider gave no token: ${(error as Error).message}.`
  return new ApiError('mail_login_failed', message)
}

/** The authorization code flow with PKCE. */
export async function startAuthorization(
  client: OAuthClient,
  { redirectUri, email }: { redirectUri: string; email: string },
): Promise<{ url: string; authorization: Authorization }> {
  const { server, scope, asks } = providerOf(client)
  const id = { client_id: client.clientId }
  const state = oauth.generateRandomState()
  const verifier = oauth.generateRandomCodeVerifier()
  const query = new URLSearchParams({
    ...id,
    ...asks,
    response_type: 'code',
    redirect_uri: redirectUri,
    scope,
    state,
    login_hint: email,
    code_challenge: await oauth.calculatePKCECodeChallenge(verifier),
    code_challenge_method: 'S256',
  })
  return {
    url: `${server.authorization_endpoint}?${query}`,
    authorization: { client, redirectUri, state, verifier },
  }
}

export async function finishAuthorization(
  context: Context,
  { client, redirectUri, state, verifier }: Authorization,
  callback: URL,
): Promise<{ refreshToken: string; accessToken: string }> {
  const { server } = providerOf(client)
  const id = { client_id: client.clientId }
  try {
    const answer = oauth.validateAuthResponse(server, id, callback, state)
    const response = await oauth.authorizationCodeGrantRequest(
      server,
      id,
      authenticationOf(client),
      answer,
      redirectUri,
      verifier,
      requestOptions(context),
    )
    const tokens = await oauth.processAuthorizationCodeResponse(server, id, response)
    if (!tokens.refresh_token) throw new Error('its answer holds no refresh token')
    return { refreshToken: tokens.refresh_token, accessToken: tokens.access_token }
  } catch (error) {
    throw explained(error)
  }
}

export interface AccessTokens {
  get(): Promise<string>
  /** For a token that a server refused before its time. */
  forget(): void
}

/** One refresh at a time, as a provider may accept each refresh token only once. */
export function createAccessTokens(context: Context, store: AccountStore, grant: OAuthGrant): AccessTokens {
  const { server, scope } = providerOf(grant)
  const id = { client_id: grant.clientId }
  let current: { token: string; goodUntil: number } | undefined
  let refreshing: Promise<string> | undefined

  async function refresh(): Promise<string> {
    const used = store.refreshToken(grant)
    const options = { ...requestOptions(context), additionalParameters: { scope } }
    const tokens = await oauth
      .refreshTokenGrantRequest(server, id, authenticationOf(grant), used, options)
      .then((response) => oauth.processRefreshTokenResponse(server, id, response))
      .catch((error) => Promise.reject(explained(error)))
    if (tokens.refresh_token && tokens.refresh_token !== used)
      await store.saveRefreshToken(grant, tokens.refresh_token)
    const goodUntil = context.now().getTime() + ((tokens.expires_in ?? 3600) - EXPIRY_MARGIN_SEC) * 1000
    current = { token: tokens.access_token, goodUntil }
    return current.token
  }

  return {
    async get() {
      if (current && context.now().getTime() < current.goodUntil) return current.token
      refreshing ??= refresh().finally(() => {
        refreshing = undefined
      })
      return refreshing
    },
    forget() {
      current = undefined
    },
  }
}
