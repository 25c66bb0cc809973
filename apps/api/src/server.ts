import { openCore } from '@openagentemail/core'
import type { SettingValues } from '@openagentemail/tool-schema'
import type { RunningServer } from './interfaces.ts'
import { createLogger } from './log.ts'
import { readServerSettings } from './settings.ts'

export async function startServer(env: SettingValues): Promise<RunningServer> {
  const settings = readServerSettings(env)
  const log = createLogger(settings.LOG_LEVEL)
  // The interfaces' code loads while the database starts.
  const [core, { startInterfaces }] = await Promise.all([
    openCore({ settings: env, log }),
    import('./interfaces.ts'),
  ])
  return startInterfaces(core, env, settings, log)
}
