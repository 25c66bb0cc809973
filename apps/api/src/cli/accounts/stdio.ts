import { homedir } from 'node:os'
import { join } from 'node:path'
import { accountsOnlySettings } from '@openagentemail/accounts/settings'
import { serveToolsOverStdio } from '@openagentemail/mcp'
import { readSettings, type SettingValues } from '@openagentemail/tool-schema'
import { serveAccounts } from '../../accounts/served.ts'
import { toRefusal } from '../../http/errors.ts'
import { createLogger } from '../../log.ts'
import { isSet } from '../../mode.ts'
import { VERSION } from '../../version.ts'

export async function stdio(env: SettingValues): Promise<void> {
  const log = createLogger(readSettings({ LOG_LEVEL: accountsOnlySettings.LOG_LEVEL }, env).LOG_LEVEL)
  const settings = {
    ...env,
    ...(!isSet(env.ACCOUNTS_FILE) && { ACCOUNTS_FILE: join(homedir(), '.config/mcp-mail/accounts.json') }),
    // Standard output carries the protocol.
    ...(String(env.AUDIT_LOG).trim() === 'stdout' && { AUDIT_LOG: 'stderr' }),
  }
  const accounts = await serveAccounts({ settings, log })
  const caller = accounts.clients.local()
  const running = new Set<Promise<unknown>>()

  serveToolsOverStdio(() => ({
    version: VERSION,
    tools: accounts.toolsetFor(caller),
    accountTools: accounts.allTools(),
    fencing: accounts.settings.UNTRUSTED_FENCING,
    invokeFor:
      ({ signal }) =>
      (operation, input) => {
        const call = accounts.run(caller, operation, input, { via: 'stdio', signal: () => signal })
        running.add(call)
        return call
          .catch((error) => Promise.reject(toRefusal(error, log)))
          .finally(() => running.delete(call))
      },
  }))
  // Open mail connections would outlive the client. A send that has begun is finished first.
  process.stdin.once('end', async () => {
    accounts.endWaits()
    await Promise.allSettled(running)
    await accounts.close()
  })
}
