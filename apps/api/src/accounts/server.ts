// Nothing of core may be imported from here: these deployments have 256 MB and no writable folder.
import { mkdir } from 'node:fs/promises'
import { dirname } from 'node:path'
import { setFlagsFromString } from 'node:v8'
import { ApiError, type SettingValues } from '@openagentemail/tool-schema'
import { Hono } from 'hono'
import { clientIp, requireCaller } from '../http/caller.ts'
import type { App, HttpDeps } from '../http/context.ts'
import { mountRefusals, refuse } from '../http/errors.ts'
import { listenForHttp } from '../http/listener.ts'
import { mountMcp } from '../http/mcp.ts'
import { createOAuth } from '../http/oauth.ts'
import { mountRest } from '../http/rest.ts'
import { traceRequests } from '../http/tracing.ts'
import { localUrl } from '../listen.ts'
import { createLogger, type Logger } from '../log.ts'
import { createReport } from '../monitoring/trace.ts'
import { accountAuthenticator } from './authenticate.ts'
import { accountsOnlyBackend } from './backend.ts'
import { mountAccountsHealth } from './health.ts'
import { type ServedAccounts, serveAccounts } from './served.ts'
import { type AccountsOnlySettings, readAccountsOnlySettings } from './settings.ts'

function createAccountsApp(accounts: ServedAccounts, settings: AccountsOnlySettings, log: Logger): App {
  const app: App = new Hono({ strict: false })
  const ipOf: HttpDeps['clientIp'] = (c) => clientIp(c, settings.TRUST_PROXY_HEADERS)
  const { login, PUBLIC_URL } = settings
  const oauth = login && createOAuth({ passwordLogin: { ...login, clientIp: ipOf } }, PUBLIC_URL, log)
  const byToken = [accountAuthenticator(accounts, oauth)]
  const deps: HttpDeps = {
    backend: accountsOnlyBackend(accounts),
    accounts,
    log,
    report: createReport(log),
    clientIp: ipOf,
    requireCaller: (c) => requireCaller(c, deps, byToken),
  }
  mountAccountsHealth(app, deps)
  mountMcp(app, deps)
  mountRest(app, deps)
  if (oauth) app.route('/', oauth.routes)
  mountRefusals(app, oauth, log)
  app.notFound((c) => refuse(c, new ApiError('not_found', 'No such route. MCP is at POST /mcp.')))
  traceRequests(app, deps.report)
  return app
}

export async function startAccountsServer(env: SettingValues): Promise<{ close(): Promise<void> }> {
  // Otherwise the garbage from a few large attachments piles up past a small container's memory.
  setFlagsFromString('--optimize-for-size')
  const settings = readAccountsOnlySettings(env)
  const log = createLogger(settings.LOG_LEVEL)
  const accounts = await serveAccounts({ settings: env, log })
  const { ACCOUNTS_FILE, TOKEN_SECRET, OAUTH } = accounts.settings
  const app = createAccountsApp(accounts, settings, log)
  await mkdir(dirname(ACCOUNTS_FILE), { recursive: true, mode: 0o700 }).catch(() => {})
  const http = await listenForHttp(app, { host: settings.HOST, port: settings.PORT })
  if (!settings.login && TOKEN_SECRET && OAUTH === undefined)
    log.warn('OAuth sign-in is off, because TOKEN_SECRET is not 32 or more hex digits.')
  log.info(
    { accounts: accounts.list().length, accountsFile: ACCOUNTS_FILE, oauth: Boolean(settings.login) },
    `Serving connected accounts at ${localUrl(http.endpoint)}`,
  )
  return {
    async close() {
      accounts.endWaits()
      await http.close()
      await accounts.close()
    },
  }
}
