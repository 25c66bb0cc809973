import { existsSync } from 'node:fs'
import { fileURLToPath } from 'node:url'
import {
  allScopes,
  httpConfig,
  type Program,
  type SettingValues,
  stdioConfig,
} from '@openagentemail/tool-schema'
import { localUrl } from '../listen.ts'
import { withServer } from './with-server.ts'

/** A clone has its own build of the stdio program, and needs no download. */
function builtProgram(): Program | undefined {
  // Relative to the bundle.
  const built = fileURLToPath(new URL('../../../packages/mcp/bin/main.js', import.meta.url))
  return existsSync(built) ? { command: process.execPath, args: [built] } : undefined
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
    console.log(stdio ? stdioConfig({ url, token }, builtProgram()) : httpConfig({ url, token }))
    console.error(
      `\nThe token is shown only now.${temporary ? ' The server is not running: start it before you connect.' : ''}`,
    )
  })
}
