import * as oauth from 'oauth4webapi'
import { CALLBACK, fixture, form } from './host.ts'

/** oauth4webapi, starting as an MCP client does: from the 401. Registers unless it is given an id. */
export async function connect(host, { clientId, redirectUri = CALLBACK, metadata } = {}) {
  const http = { [oauth.allowInsecureRequests]: true, [oauth.customFetch]: host.fetch }
  const challenge = (await host.mcp('none')).headers.get('www-authenticate')
  const { resource, authorization_servers } = await oauth.processResourceDiscoveryResponse(
    new URL(host.resource),
    await host.fetch(/resource_metadata="(.+)"/.exec(challenge)[1]),
  )
  const issuer = new URL(authorization_servers[0])
  const server = await oauth.processDiscoveryResponse(
    issuer,
    await oauth.discoveryRequest(issuer, { algorithm: 'oauth2', ...http }),
  )
  const client = clientId
    ? { client_id: clientId }
    : await oauth.processDynamicClientRegistrationResponse(
        await oauth.dynamicClientRegistrationRequest(
          server,
          { redirect_uris: [redirectUri], token_endpoint_auth_method: 'none', ...metadata },
          http,
        ),
      )
  const methods = { client_secret_post: oauth.ClientSecretPost, client_secret_basic: oauth.ClientSecretBasic }
  const auth = (methods[client.token_endpoint_auth_method] ?? oauth.None)(client.client_secret)
  const bound = { ...http, additionalParameters: { resource } }
  const verifier = oauth.generateRandomCodeVerifier()
  const state = 'a b&c=é'
  const request = {
    response_type: 'code',
    client_id: client.client_id,
    redirect_uri: redirectUri,
    code_challenge: await oauth.calculatePKCECodeChallenge(verifier),
    code_challenge_method: 'S256',
    resource,
    state,
  }
  const readCallback = (url) => oauth.validateAuthResponse(server, client, new URL(url), state)

  return {
    server,
    client,
    readCallback,
    query: (changes) => form({ ...request, ...changes }),
    authorizeUrl: (changes) => `${server.authorization_endpoint}?${form({ ...request, ...changes })}`,

    async exchange(url) {
      const params = readCallback(url)
      const reply = oauth.authorizationCodeGrantRequest(
        server,
        client,
        auth,
        params,
        redirectUri,
        verifier,
        bound,
      )
      return oauth.processAuthorizationCodeResponse(server, client, await reply)
    },

    async refresh(token) {
      const reply = await oauth.refreshTokenGrantRequest(server, client, auth, token, bound)
      return oauth.processRefreshTokenResponse(server, client, reply)
    },

    async revoke(token) {
      return oauth.processRevocationResponse(await oauth.revocationRequest(server, client, auth, token, http))
    },

    /** The fields of an exchange, for tests that send a wrong one. */
    exchangeFields: (url, changes) => ({
      grant_type: 'authorization_code',
      client_id: client.client_id,
      code: new URL(url).searchParams.get('code'),
      code_verifier: verifier,
      redirect_uri: redirectUri,
      resource,
      ...changes,
    }),
  }
}

/** Follows the hand-off as a consent page does, and gives the callback URL. */
export async function consent(host, app, subject = 'scout@agents.test') {
  const location = (await host.fetch(app.authorizeUrl())).headers.get('location')
  return (await host.oauth.approve(new URL(location, host.base).search, host.base, subject)).url
}

export async function openLoginForm(host, app, changes) {
  const page = await (await host.fetch(app.authorizeUrl(changes))).text()
  const txn = /name="txn" value="(.+?)"/.exec(page)[1]
  return (fields, headers) =>
    host.post(
      '/login',
      { txn, username: fixture.env.LOGIN_USER, password: fixture.loginPassword, ...fields },
      headers,
    )
}

/** Signs in with the fixture's password, and gives the callback URL. */
export async function signIn(host, app, changes) {
  const submit = await openLoginForm(host, app, changes)
  return (await submit()).headers.get('location')
}
