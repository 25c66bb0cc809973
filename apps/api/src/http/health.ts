import { setTimeout as sleep } from 'node:timers/promises'
import type { Core } from '@openagentemail/core'
import type { App } from './context.ts'

const PATIENCE_MS = 4000

export function mountHealth(app: App, core: Core, stopping: AbortSignal): void {
  app.get('/healthz', async (c) => {
    if (stopping.aborted)
      return c.json({ ok: false, error: 'unavailable', message: 'The server is stopping.' }, 503)
    const answered = new AbortController()
    // A failing catch-all is still `ok`: stored mail can be read, and a restart would mend nothing.
    const health = await Promise.race([
      core.ping().then(async () => ({ ok: true, catchAll: await core.catchAll.status() })),
      sleep(PATIENCE_MS, undefined, { signal: answered.signal }),
    ]).catch(() => undefined)
    answered.abort()
    return health
      ? c.json(health)
      : c.json(
          { ok: false, error: 'unavailable', message: 'The database does not answer, or its disk is full.' },
          503,
        )
  })
}
