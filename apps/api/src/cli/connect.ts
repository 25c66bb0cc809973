import { existsSync } from 'node:fs'
import { fileURLToPath } from 'node:url'
import { allScopes, type SettingValues } from '@openagentemail/tool-schema'
import { localUrl } from '../listen.ts'
import { withServer } from './with-server.ts'

function stdioConfig(url: string, token: string): object {
  // Relative to the bundle: a clone has its own build, and needs no download.
  const built = fileURLToPath(new URL('../../../packages/mcp/bin/main.js', import.meta.url))
  const program = existsSync(built)
    ? { command: process.execPath, args: [built] }
    : { command: 'npx', args: ['-y', '@openagentemail/mcp'] }
  return { ...program, env: { OPENAGENTEMAIL_API_URL: url, OPENAGENTEMAIL_API_KEY: token } }
}

function httpConfig(url: string, token: string): object {
  return { type: 'http', url: `${url}/mcp`, headers: { Authorization: `Bearer ${token}` } }
}

/** The config alone goes to standard output, so that it can be redirected into a file. */
export function connect(
  env: SettingValues,
  localpart: string | undefined,
  { stdio }: { stdio?: boolean },
): Promise<void> {
  return withServer(env, async ({ admin, settings, temporary }) => {
    const { address, token } = await admin.createIdentity({
      localpart,
      scopes: allScopes,
      childLimit: 0,
      canNotifyUser: true,
    })
    const url = settings.MCP_PUBLIC_URL ?? localUrl({ host: settings.HOST, port: settings.PORT })
    console.error(`Your agent is ${address}, and can make further addresses. Put this in its MCP settings:\n`)
    console.log(
      JSON.stringify(
        { mcpServers: { openagentemail: (stdio ? stdioConfig : httpConfig)(url, token) } },
        null,
        2,
      ),
    )
    console.error(
      `\nThe token is shown only now.${temporary ? ' The server is not running: start it before you connect.' : ''}`,
    )
  })
}
