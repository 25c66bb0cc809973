import type { SettingValues } from '@openagentemail/tool-schema'
import { adminKeyFile } from '../admin-keys.ts'
import { hostAndPort } from '../listen.ts'
import { type RunningServer, startServer } from '../server.ts'
import { readServerSettings } from '../settings.ts'
import { commandName } from './command-name.ts'

function welcome({ url, smtp }: RunningServer, env: SettingValues): string {
  const settings = readServerSettings(env)
  const command = commandName(env)
  const source = settings.IMAP_USER ? `the catch-all mailbox ${settings.IMAP_USER}` : 'other identities only'
  return `OpenAgentEmail is running at ${url}

  MCP        ${url}/mcp
  Mail       for @${settings.DOMAIN}, from ${smtp ? `SMTP on ${hostAndPort(smtp)}` : source}
  Admin key  ${settings.API_KEYS ? 'from API_KEYS' : `in ${adminKeyFile(settings)}`}

Next, in another terminal:
  ${command} demo      watch a verification code arrive
  ${command} connect   get an MCP config for your agent
`
}

export async function serve(env: SettingValues): Promise<void> {
  const server = await startServer(env)
  let stopping = false
  // Ctrl-C under npm arrives twice: from the terminal, and passed on by npm.
  const stop = (): void => {
    if (!stopping) void server.close().then(() => process.exit(0))
    stopping = true
  }
  process.on('SIGTERM', stop).on('SIGINT', stop)
  console.log(welcome(server, env))
}
