import { fileURLToPath } from 'node:url'
import { Client, StreamableHTTPClientTransport } from '@modelcontextprotocol/client'
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio'
import { Client as OlderClient } from '@modelcontextprotocol/sdk/client/index.js'
import { StreamableHTTPClientTransport as OlderHttpTransport } from '@modelcontextprotocol/sdk/client/streamableHttp.js'
import { ApiError, createClient } from '@openagentemail/client'
import { type Operation, operations } from '@openagentemail/tool-schema'

export const STDIO_BIN: string = fileURLToPath(new URL('../../mcp/bin/main.js', import.meta.url))
const CLIENT_INFO = { name: 'testkit', version: '1' }
const NEWEST = { versionNegotiation: { mode: { pin: '2026-07-28' } } } as const

export interface ToolResult {
  isError?: boolean
  content: Array<{ type: string; text: string }>
  structuredContent?: unknown
}

/** The tools as one interface serves them. */
export interface Agent extends AsyncDisposable {
  /** Gives the result, or rejects with the error's text. */
  call(tool: string, args?: object, signal?: AbortSignal): Promise<unknown>
}

export interface McpAgent extends Agent {
  callRaw(tool: string, args?: object, signal?: AbortSignal): Promise<ToolResult>
  listTools(): Promise<object[]>
  instructions: string | undefined
}

export interface Interface<Connected extends Agent = Agent> {
  name: string
  fences: boolean
  connect(url: string, token: string): Promise<Connected>
}

async function toAgent(client: Client | OlderClient, callRaw: McpAgent['callRaw']): Promise<McpAgent> {
  // Having listed the tools, a client checks every result against its output schema.
  const { tools } = await client.listTools()
  return {
    callRaw,
    instructions: client.getInstructions(),
    listTools: async () => tools,
    async call(tool, args, signal) {
      const { isError, content, structuredContent } = await callRaw(tool, args, signal)
      if (isError) throw new Error(content[0]?.text)
      return structuredContent ?? JSON.parse(content[0]?.text ?? '')
    },
    [Symbol.asyncDispose]: () => client.close(),
  }
}

async function connectNewest(
  transport: StreamableHTTPClientTransport | StdioClientTransport,
): Promise<McpAgent> {
  const client = new Client(CLIENT_INFO, NEWEST)
  await client.connect(transport)
  return toAgent(
    client,
    (name, args, signal) =>
      client.callTool({ name, arguments: { ...args } }, { signal }) as Promise<ToolResult>,
  )
}

function bearer(token: string): { requestInit: RequestInit } {
  return { requestInit: { headers: { authorization: `Bearer ${token}` } } }
}

export function connectStdio(
  url: string,
  token: string,
  command: string[] = [process.execPath, STDIO_BIN],
): Promise<McpAgent> {
  const [program = '', ...args] = command
  const env = { OPENAGENTEMAIL_API_URL: url, OPENAGENTEMAIL_API_KEY: token }
  return connectNewest(new StdioClientTransport({ command: program, args, env }))
}

export const rest: Interface = {
  name: 'REST',
  fences: false,
  async connect(url, token) {
    const client = createClient({ url, token })
    return {
      async call(tool, args, signal) {
        const operation = (operations as readonly Operation[]).find(
          (declared) => declared.tool?.name === tool,
        )
        if (!operation) throw new Error(`No operation has the tool ${tool}.`)
        return client.call(operation, args, { signal }).catch((error: unknown) => {
          throw error instanceof ApiError
            ? new Error(`(${error.status}) ${error.code}: ${error.message}`)
            : error
        })
      },
      async [Symbol.asyncDispose]() {},
    }
  },
}

export const mcpHttp: Interface<McpAgent> = {
  name: 'MCP over HTTP',
  fences: true,
  connect: (url, token) =>
    connectNewest(new StreamableHTTPClientTransport(new URL('/mcp', url), bearer(token))),
}

export const mcpHttpWithHandshake: Interface<McpAgent> = {
  name: 'MCP over HTTP, with initialize',
  fences: true,
  async connect(url, token) {
    const client = new OlderClient(CLIENT_INFO)
    await client.connect(new OlderHttpTransport(new URL('/mcp', url), bearer(token)))
    return toAgent(
      client,
      (name, args, signal) =>
        client.callTool({ name, arguments: { ...args } }, undefined, { signal }) as Promise<ToolResult>,
    )
  },
}

export const mcpStdio: Interface<McpAgent> = { name: 'MCP over stdio', fences: true, connect: connectStdio }

export const interfaces: Interface[] = [rest, mcpHttp, mcpHttpWithHandshake, mcpStdio]
