import assert from 'node:assert/strict'
import { Client, StreamableHTTPClientTransport } from '@modelcontextprotocol/client'
import { Client as HandshakeClient } from '@modelcontextprotocol/sdk/client/index.js'
import { StreamableHTTPClientTransport as HandshakeTransport } from '@modelcontextprotocol/sdk/client/streamableHttp.js'
import { isInitializeRequest } from '@modelcontextprotocol/sdk/types.js'
import type { Tool } from './compare/schemas.ts'
import { mediaType } from './recordings/http.ts'
import type { Target } from './server.ts'

export const LAST_HANDSHAKE_REVISION = '2025-11-25'
export const HANDSHAKE_REVISIONS: string[] = [
  '2024-11-05',
  '2025-03-26',
  '2025-06-18',
  LAST_HANDSHAKE_REVISION,
]
export const STATELESS_REVISION = '2026-07-28'
export const CLIENT_INFO = { name: 'compat', version: '1' }

export interface Connection extends AsyncDisposable {
  tools: Tool[]
  call(tool: string, args?: Record<string, unknown>): Promise<{ isError: boolean; text: string }>
}

/** The official client of that revision. Having listed the tools, it checks results against their schemas. */
export async function connect(
  target: Target,
  revision: string = LAST_HANDSHAKE_REVISION,
): Promise<Connection> {
  const url = new URL(`${target.url}/mcp`)
  const requestInit = { headers: { authorization: `Bearer ${target.token}` } }
  const client = await (revision === STATELESS_REVISION
    ? connectStateless(url, requestInit)
    : shakeHands(url, requestInit, revision))
  const { tools } = await client.listTools()
  return {
    tools: tools.map(({ name, inputSchema }) => ({ name, inputSchema }) as Tool),
    async call(name, args = {}) {
      const result = await client.callTool({ name, arguments: args })
      const content = result.content as Array<{ type: string; text: string }>
      assert(content.length === 1 && content[0]?.type === 'text', 'The result is not one text item.')
      return { isError: result.isError === true, text: content[0].text }
    },
    [Symbol.asyncDispose]: () => client.close(),
  }
}

/** The parsed result of a call that must succeed. */
export async function resultOf<Result>(
  client: Connection,
  tool: string,
  args?: Record<string, unknown>,
): Promise<Result> {
  const { isError, text } = await client.call(tool, args)
  assert(!isError, `${tool} failed: ${text}`)
  return JSON.parse(text)
}

/** One JSON-RPC request, for what no client library would send. */
export function post(
  { url, token }: Target,
  method: string,
  params: object = {},
  headers: Record<string, string> = {},
): Promise<Response> {
  return fetch(`${url}/mcp`, {
    method: 'POST',
    headers: {
      authorization: `Bearer ${token}`,
      'content-type': 'application/json',
      accept: 'application/json, text/event-stream',
      ...headers,
    },
    body: JSON.stringify({ jsonrpc: '2.0', id: 1, method, params }),
    signal: AbortSignal.timeout(60_000),
  })
}

async function connectStateless(url: URL, requestInit: RequestInit): Promise<Client> {
  const client = new Client(CLIENT_INFO, { versionNegotiation: { mode: { pin: STATELESS_REVISION } } })
  await client.connect(new StreamableHTTPClientTransport(url, { requestInit }))
  return client
}

async function shakeHands(url: URL, requestInit: RequestInit, revision: string): Promise<HandshakeClient> {
  const transport = new HandshakeTransport(url, { requestInit, fetch: fetchPlainJson })
  // The SDK has no option for this: it always asks for its newest revision.
  const send = transport.send.bind(transport)
  transport.send = (message, options) => {
    if (isInitializeRequest(message)) message.params.protocolVersion = revision
    return send(message, options)
  }
  const client = new HandshakeClient(CLIENT_INFO)
  await client.connect(transport)
  assert.equal(transport.protocolVersion, revision)
  return client
}

/** The SDK would also read an event stream, which simpler clients cannot. */
async function fetchPlainJson(url: string | URL, init?: RequestInit): Promise<Response> {
  const response = await fetch(url, init)
  if (response.status === 200)
    assert.equal(mediaType(response.headers.get('content-type')), 'application/json')
  return response
}
