import { setTimeout as sleep } from 'node:timers/promises'
import type { Core } from '@openagentemail/core'
import type { App } from './context.ts'

const PATIENCE_MS = 4000

export function mountHealth(app: App, core: Core): void {
  app.get('/healthz', async (c) => {
    const answered = new AbortController()
    const ok = await Promise.race([
      core.ping().then(() => true),
      sleep(PATIENCE_MS, false, { signal: answered.signal }),
    ]).catch(() => false)
    answered.abort()
    return ok
      ? c.json({ ok })
      : c.json({ ok, error: 'unavailable', message: 'The database does not answer.' }, 503)
  })
}
