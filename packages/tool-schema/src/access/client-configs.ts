export interface Connection {
  /** The server's origin. */
  url: string
  token: string
}

export interface Program {
  command: string
  args: string[]
}

export interface ClientSetup {
  client: string
  /** What to do with the snippet. */
  instruction: string
  snippet: string
}

function configFile(server: object): string {
  return JSON.stringify({ mcpServers: { openagentemail: server } }, null, 2)
}

export function httpConfig({ url, token }: Connection): string {
  return configFile({ type: 'http', url: `${url}/mcp`, headers: { Authorization: `Bearer ${token}` } })
}

export function stdioConfig(
  { url, token }: Connection,
  program: Program = { command: 'npx', args: ['-y', '@openagentemail/mcp'] },
): string {
  return configFile({ ...program, env: { OPENAGENTEMAIL_API_URL: url, OPENAGENTEMAIL_API_KEY: token } })
}

export function clientSetups(connection: Connection): ClientSetup[] {
  const endpoint = `${connection.url}/mcp`
  const [http, stdio] = [httpConfig(connection), stdioConfig(connection)]
  const approve = 'You approve it here, and paste no token. The URL must be public.'
  return [
    {
      client: 'Claude Code',
      instruction: 'Run this in a terminal.',
      snippet: `claude mcp add --transport http openagentemail '${endpoint}' \\\n  --header 'Authorization: Bearer ${connection.token}'`,
    },
    {
      client: 'Claude Desktop',
      instruction: 'Put this in claude_desktop_config.json, then restart Claude.',
      snippet: stdio,
    },
    {
      client: 'Cursor',
      instruction: 'Put this in ~/.cursor/mcp.json, then turn it on in Settings → MCP.',
      snippet: http,
    },
    { client: 'Kimi Code', instruction: 'Put this in ~/.kimi-code/mcp.json.', snippet: stdio },
    {
      client: 'ChatGPT',
      instruction: `Turn on Developer mode, and create a connector with this URL and OAuth. ${approve}`,
      snippet: endpoint,
    },
    {
      client: 'Claude.ai',
      instruction: `Add a custom connector with this URL. ${approve}`,
      snippet: endpoint,
    },
    {
      client: 'Grok',
      instruction: `At grok.com/connectors, create a Custom connector with this URL. ${approve}`,
      snippet: endpoint,
    },
    { client: 'Other', instruction: 'For any client that speaks MCP over HTTP.', snippet: http },
  ]
}
