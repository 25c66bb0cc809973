import { createHash } from 'node:crypto'
import { createClient } from '@openagentemail/client'
import { consent, PAGE_KEY_HEADER } from '@openagentemail/tool-schema'

export const CALLBACK = 'https://client.example/callback'
const VERIFIER = 'v'.repeat(43)

/** A dashboard session, as the page holds one. */
export async function session(server, secret = server.env.API_KEYS) {
  const response = await server.request('POST', '/ui/api/session', { body: { secret } })
  if (!response.ok) throw Object.assign(new Error('Not signed in.'), { status: response.status })
  const setCookie = response.headers.get('set-cookie')
  const headers = { cookie: setCookie.split(';')[0], [PAGE_KEY_HEADER]: (await response.json()).pageKey }
  return { setCookie, headers, client: createClient({ url: server.url, headers }) }
}

export function register(server, metadata) {
  const body = { redirect_uris: [CALLBACK], token_endpoint_auth_method: 'none', ...metadata }
  return server.request('POST', '/oauth/register', { body })
}

/** An OAuth client's steps, one by one, each open to changes. It registers unless it is given an id. */
export async function oauthClient(server, { id, redirectUri = CALLBACK, name = 'Example Client' } = {}) {
  const registered = async () =>
    (await (await register(server, { client_name: name, redirect_uris: [redirectUri] })).json()).client_id
  const shared = {
    client_id: id ?? (await registered()),
    redirect_uri: redirectUri,
    resource: `${server.env.MCP_PUBLIC_URL ?? server.url}/mcp`,
  }
  const challenge = createHash('sha256').update(VERIFIER).digest('base64url')
  const request = {
    ...shared,
    response_type: 'code',
    code_challenge: challenge,
    code_challenge_method: 'S256',
  }
  const owner = await session(server)
  const token = async (fields) =>
    (await server.request('POST', '/oauth/token', { body: { ...shared, ...fields } })).json()

  const steps = {
    id: shared.client_id,
    query: (changes) => String(new URLSearchParams({ ...request, ...changes })),
    async approve(approveAs, changes) {
      const { url } = await owner.client.call(consent, {
        query: steps.query(changes),
        decision: { approveAs },
      })
      return Object.fromEntries(new URL(url).searchParams)
    },
    exchange: (code, changes) =>
      token({ grant_type: 'authorization_code', code, code_verifier: VERIFIER, ...changes }),
    refresh: (refresh_token) => token({ grant_type: 'refresh_token', refresh_token }),
    async connect(address) {
      const tokens = await steps.exchange((await steps.approve(address)).code)
      const token = tokens.access_token
      return { ...tokens, token, client: createClient({ url: server.url, token }) }
    },
  }
  return steps
}

export function callTool(server, token, name = 'mail_list_messages', args = {}) {
  const body = { jsonrpc: '2.0', id: 1, method: 'tools/call', params: { name, arguments: args } }
  return server.request('POST', '/mcp', {
    token,
    body,
    headers: { accept: 'application/json, text/event-stream' },
  })
}
