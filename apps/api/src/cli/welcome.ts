import { createClient } from '@openagentemail/client'
import { createSignInLink, type SettingValues } from '@openagentemail/tool-schema'
import { adminKeyFile, knownAdminKeys } from '../admin-keys.ts'
import type { RunningServer } from '../interfaces.ts'
import { hostAndPort } from '../listen.ts'
import { readServerSettings, type ServerSettings } from '../settings.ts'
import { commandName } from './command-name.ts'

/** A link that signs in is a secret, so only a terminal gets one, and never a log. */
async function dashboardLine(url: string, settings: ServerSettings, command: string): Promise<string> {
  if (!settings.UI_ENABLED) return 'off (UI_ENABLED)'
  const admin = createClient({ url, token: knownAdminKeys(settings)[0] })
  const link = process.stdout.isTTY && (await admin.call(createSignInLink).catch(() => undefined))
  return link ? link.url : `${url}/ui (to sign in: ${command} open)`
}

export async function welcome({ url, smtp }: RunningServer, env: SettingValues): Promise<string> {
  const settings = readServerSettings(env)
  const command = commandName(env)
  const source = settings.IMAP_USER ? `the catch-all mailbox ${settings.IMAP_USER}` : 'other identities only'
  return `OpenAgentEmail is running at ${url}

  Dashboard  ${await dashboardLine(url, settings, command)}
  MCP        ${url}/mcp
  Mail       for @${settings.DOMAIN}, from ${smtp ? `SMTP on ${hostAndPort(smtp)}` : source}
  Admin key  ${settings.API_KEYS ? 'from API_KEYS' : `in ${adminKeyFile(settings)}`}

Next, in another terminal:
  ${command} demo      watch a verification code arrive
  ${command} connect   get an MCP config for your agent
`
}
